// A link's fragment is `#kind=value`, so no server sees it. A packed value is a format number, a dot, and
// JSON that is zlib-compressed and base64url-encoded. zlib's checksum catches a mangled link.
import { Problem } from '../../lib/errors.js';
import { text } from '../../texts/index.js';

export interface Link {
  readonly kind: string;
  readonly value: string;
}

const FORMAT = 1;
const LONGEST_LINK = 200_000;
const MOST_BYTES = 4_000_000;

/** Markdown takes underscores at the end of a link for emphasis, and leaves them out of it. */
const LOST_ENDINGS = ['', '_', '__'];

/** No link of ours holds anything but these, so it ends where anything else begins. */
const FRAGMENT = /^#?([\w.-]*)(?:=([\w.-]*))?/;

/** Reads a link as chat apps leave it: with a full stop, a bracket or a quote after it, or `\_` for `_`. */
export function readFragment(fragment: string): Link {
  const unescaped = fragment.replace(/\\|%5C/gi, '').replace(/%3D/i, '=');
  const [, kind = '', value = ''] = FRAGMENT.exec(unescaped) ?? [];
  return { kind: withoutFullStops(kind), value: withoutFullStops(value) };
}

function withoutFullStops(part: string): string {
  return part.replace(/\.{1,3}$/, '');
}

export async function pack(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  if (base64.length > LONGEST_LINK - 2) throw new Problem(text.links.doesNotFit);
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
    if (size > MOST_BYTES) throw new Problem(text.links.tooLong);
    return undefined;
  }
}

export async function unpack(packed: string): Promise<unknown> {
  if (packed.length > LONGEST_LINK) throw new Problem(text.links.tooLong);
  const [, format, base64 = ''] = /^(\d+)\.([\w-]+)/.exec(packed) ?? [];
  if (Number(format) > FORMAT) throw new Problem(text.links.newer);
  for (const ending of LOST_ENDINGS) {
    const value = await inflate(base64 + ending);
    if (value !== undefined) return value;
  }
  throw new Problem(text.links.mangled);
}
