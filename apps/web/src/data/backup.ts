// The export file, and merging one back in.
import { parseRecording, type Recording } from '@orbit-arcade/game-kit';
import * as v from 'valibot';
import { isDate } from './calendar.js';
import { allDailies, recordDaily } from './dailies.js';
import { addToHistory, readHistory, readRecordings } from './history.js';
import { shelf } from './shelf.js';

const FORMAT = 1;
const MOST_BYTES = 100_000_000;

const Name = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/));
const Score = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Backup = v.object({
  format: v.literal(FORMAT),
  bests: v.array(v.object({ game: Name, mode: Name, score: Score })),
  dailies: v.array(
    v.object({
      game: Name,
      date: v.pipe(v.string(), v.check(isDate)),
      result: v.union([Score, v.picklist(['started', 'quit'])]),
    }),
  ),
  games: v.array(
    v.object({
      id: Name,
      game: Name,
      mode: Name,
      score: Score,
      at: v.pipe(Score, v.maxValue(8e15)),
      kind: Name,
      recording: v.optional(v.custom<Recording>((input) => parseRecording(input).ok)),
    }),
  ),
});

/** `problem` says why the history is missing from the file, if it is. */
export async function exportProgress(): Promise<{ text: string; problem: string }> {
  let problem = '';
  const [{ results }, recordings] = await Promise.all([readHistory(), readRecordings()]).catch(
    (error: unknown) => {
      problem = (error as Error).message;
      return [{ results: [] }, new Map<string, Recording>()] as const;
    },
  );
  const bests = shelf.bests().sort((a, b) => (a.game + a.mode < b.game + b.mode ? -1 : 1));
  const games = results.map((result) => {
    const recording = parseRecording(recordings.get(result.id));
    return recording.ok ? { ...result, recording: recording.value } : result;
  });
  return {
    text: JSON.stringify({ app: 'orbit-arcade', format: FORMAT, bests, dailies: allDailies(), games }),
    problem,
  };
}

/** An editor may have saved the file again as UTF-16 or Windows-1252. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

async function readBackup(file: Blob): Promise<v.InferOutput<typeof Backup>> {
  const refuse = (why: string): Error => new Error(`${why} Nothing was changed.`);
  if (file.size > MOST_BYTES) throw refuse('This file is over 100 MB.');
  const text = decode(new Uint8Array(await file.arrayBuffer())).trim();
  if (!text.includes('"orbit-arcade"')) throw refuse('This is not an Orbit Arcade export.');

  let data;
  try {
    data = JSON.parse(text) as { format?: unknown };
  } catch {
    throw refuse('This file is cut off or damaged.');
  }
  if (Number(data.format) > FORMAT) throw refuse('This file is from a newer version of the arcade.');
  const parsed = v.safeParse(Backup, data, { abortEarly: true });
  if (!parsed.success)
    throw refuse(`This file is damaged at ${v.getDotPath(parsed.issues[0]) ?? 'its start'}.`);
  return parsed.output;
}

/** Merges a file with what is here. The whole file is checked before anything changes. */
export async function importProgress(file: Blob): Promise<string> {
  const { bests, dailies, games } = await readBackup(file);
  const { added, isShortOfSpace } = await addToHistory(games);
  for (const best of bests) shelf.raiseBest(best);
  for (const daily of dailies) recordDaily(daily);
  const space = isShortOfSpace ? ' Space is short, so the oldest replays were not kept.' : '';
  return `Games added: ${added}. Already here: ${games.length - added}.${space}`;
}
