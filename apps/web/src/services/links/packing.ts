// A link's fragment is `#kind=value`, so no server sees it. A packed value is a format number, a dot, and
// JSON that is zlib-compressed and base64url-encoded. zlib's checksum catches a mangled link.
import { AppError } from '../../lib/errors.js';
import { linksText } from '../../lib/messages/index.js';

const FORMAT = 1;
const LONGEST_LINK = 200_000;
const MOST_BYTES = 4_000_000;

/** Markdown takes underscores at the end of a link for emphasis, and leaves them out of it. */
const LOST_ENDINGS = ['', '_', '__'];

export async function pack(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  if (base64.length > LONGEST_LINK - 2) throw new AppError(linksText.doesNotFit);
  return `${FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The value, or `undefined` if the text is not whole. */
async function inflate(base64: string): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
    return await new Response(
      packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).json();
  } catch {
    if (size > MOST_BYTES) throw new AppError(linksText.tooLong);
    return undefined;
  }
}

export async function unpack(packed: string): Promise<unknown> {
  if (packed.length > LONGEST_LINK) throw new AppError(linksText.tooLong);
  const [, format, base64 = ''] = /^(\d+)\.([\w-]+)/.exec(packed) ?? [];
  if (Number(format) > FORMAT) throw new AppError(linksText.newer);
  for (const ending of LOST_ENDINGS) {
    const value = await inflate(base64 + ending);
    if (value !== undefined) return value;
  }
  throw new AppError(linksText.mangled);
}
