import { forEachInSlices } from '../lib/time-slices.js';

/** A list that is shorter than this is not worth writing in pieces. */
const LONG_LIST = 100;

function isLongList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length >= LONG_LIST;
}

/** The same as `JSON.stringify`, but other requests get their turns while a long list, such as a report's, is written. */
export async function toJson(answer: object): Promise<string> {
  if (!Object.values(answer).some(isLongList)) return JSON.stringify(answer);
  const fields: string[] = [];
  for (const [name, value] of Object.entries(answer)) {
    if (value === undefined) continue;
    const items: string[] = [];
    await forEachInSlices(isLongList(value) ? value : [], (item) => items.push(JSON.stringify(item)));
    fields.push(`${JSON.stringify(name)}:${isLongList(value) ? `[${items.join()}]` : JSON.stringify(value)}`);
  }
  return `{${fields.join()}}`;
}
