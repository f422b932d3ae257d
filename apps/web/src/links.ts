// A link's fragment is `#kind=value`, so no server sees it. A packed value is a format number, a dot, and
// JSON that is zlib-compressed and base64url-encoded. zlib's checksum catches a mangled link.

const FORMAT = 1;
const LONGEST_LINK = 200_000;
const MOST_BYTES = 4_000_000;

/** A link that cannot be opened. Its message is for the player. */
export class LinkError extends Error {}

export const MANGLED =
  'This link is damaged or cut off. Ask for it again, and make sure that all of it is copied.';
const OVERSIZED = 'This link is too long to open.';

export function readFragment(fragment: string): { kind: string; value: string } {
  const [, kind = '', value = ''] = /^#?([^=]*)=?(.*)$/s.exec(fragment) ?? [];
  return { kind, value };
}

export async function pack(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  if (base64.length > LONGEST_LINK - 2) throw new LinkError('This is too long to fit in a link.');
  return `${FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function unpack(packed: string): Promise<unknown> {
  if (packed.length > LONGEST_LINK) throw new LinkError(OVERSIZED);
  // Chat apps often leave a full stop or a bracket on the end of a link.
  const [, format, base64 = ''] = /^(\d+)\.([\w-]+)[.,)!]{0,3}$/.exec(packed) ?? [];
  if (Number(format) > FORMAT) throw new LinkError('This link was made by a newer version of the arcade.');

  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError(OVERSIZED);
      stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).json();
  } catch {
    throw new LinkError(size > MOST_BYTES ? OVERSIZED : MANGLED);
  }
}
