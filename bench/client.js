import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const CLIENTS = 32;
export const agent = new Agent({ keepAlive: true });

/** Gives the status and the text of the answer. */
export function send(url, method, path, key, body) {
  return new Promise((resolve, reject) => {
    const headers = key ? { Authorization: `Bearer ${key}` } : {};
    const sent = request(`${url}api/v1/${path}`, { method, agent, headers }, async (response) => {
      resolve({ status: response.statusCode, answer: await text(response) });
    });
    sent.on('error', (cause) => reject(new Error(`${method} ${url}api/v1/${path} failed`, { cause })));
    sent.end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

export async function call(url, method, path, key, body) {
  const { status, answer } = await send(url, method, path, key, body);
  if (status >= 300) throw new Error(`${method} ${path}: ${answer}`);
  return answer && JSON.parse(answer);
}

export async function inParallel(items, work) {
  const queue = items.entries();
  const results = [];
  const client = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return results;
}
