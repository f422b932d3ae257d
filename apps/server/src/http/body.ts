import type { IncomingMessage } from 'node:http';
import { ApiError } from '../domain/errors.js';

const MOST_BYTES = 512 * 1024;

/** Reads from Node's own stream, which costs a fraction of what a web `Request` does. */
export function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MOST_BYTES) chunks.push(chunk);
      else reject(new ApiError('too-large', 'A request may be at most 512 kB.'));
    });
    request.on('error', () => reject(new ApiError('cut-off', 'The request was cut off.')));
    request.on('end', () => resolve(Buffer.concat(chunks)));
  });
}

export function parseBody(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new ApiError('bad-json', 'The body is not JSON.');
  }
}
