// Node 20's own TextDecoder reads Windows-1252's curly quotes and œ as control characters, so this one is used.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { badChoice, MOST_BYTES } from '../model/reading.js';
import type { ListDetail } from '../model/wording.js';

const UNICODE = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];
const WINDOWS = ['windows-1250', 'windows-1251', 'windows-1252', 'windows-1253', 'windows-1254'];
/** Their tables are large, and the light build of the decoder leaves them out. */
const EAST_ASIAN = /^(gb|big5|euc|iso-2022|shift)/;
/** In a short list the detector takes Spanish ñ for Polish ń more often than not, so Western Europe starts ahead. */
const WESTERN_LEAD = 1.5;

async function guessEncoding(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet');
  const options = { includeEncodings: [...UNICODE, ...WINDOWS], maxBytes: MOST_BYTES, ignoreThreshold: true };
  const [best] = chardet
    .detectAll(bytes, options)
    .map(({ encoding, confidence }) => ({
      encoding,
      confidence: confidence * (encoding === 'Windows-1252' ? WESTERN_LEAD : 1),
    }))
    .sort((a, b) => b.confidence - a.confidence);
  // These are the names that the decoder does not share. It takes a file's own mark over any of them.
  return best?.encoding?.replace(/-([lb]e)$/, '$1').replace('ascii', 'utf-8') ?? 'utf-8';
}

export async function decode(
  bytes: Uint8Array,
  chosen: string | undefined,
  notes: ListDetail[],
): Promise<{ text: string; encoding: string }> {
  const encoding = normalizeEncoding(chosen ?? (await guessEncoding(bytes)));
  if (!encoding || EAST_ASIAN.test(encoding)) throw badChoice('encoding');
  const text = legacyHookDecode(bytes, encoding);
  if (!chosen && !encoding.startsWith('utf')) {
    const line = text.slice(0, text.search(/\P{ASCII}/u)).split(/\r\n?|\n/).length;
    notes.push({ code: 'not-utf-8', values: { line, encoding: encoding.replace('w', 'W') } });
  }
  return { text, encoding };
}
