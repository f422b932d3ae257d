import type { IncomingMessage } from 'node:http';
import { Refusal } from './route.js';

const MOST_BYTES = 512 * 1024;

function cutOff(): Refusal {
  return new Refusal(400, 'cut-off', 'The request was cut off.');
}

/** Reads from Node's own stream, which costs a fraction of what a web `Request` does. */
export function readJson(request: IncomingMessage): Promise<unknown> {
  return new Promise((resolve, reject) => {
    // A request may be cut off while it waits for its turn, and would then never end.
    if (request.destroyed) return reject(cutOff());
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      if ((size += chunk.length) <= MOST_BYTES) chunks.push(chunk);
      else reject(new Refusal(413, 'too-large', 'A request may be at most 512 kB.'));
    });
    request.on('error', () => reject(cutOff()));
    request.on('end', () => {
      try {
        resolve(JSON.parse(Buffer.concat(chunks).toString()));
      } catch {
        reject(new Refusal(400, 'bad-json', 'The body is not JSON.'));
      }
    });
  });
}
