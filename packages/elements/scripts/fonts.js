// Writes fonts/ from Fontsource's packages: `pnpm --filter elements fonts`.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

/** ASCII, the letters of western European languages, and their punctuation. Anything else is drawn in the system's font. */
const CHARACTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}Œœ¡¿«»·‘’“”„–…\u00a0`;

/** The title face shows only names and verdicts. */
const WORDS = CHARACTERS.replace(/[$%*<=>@[\\\]^_`{|}~×÷ÐÞðþ]/g, '');

const CAPITALS = `${range(0x41, 0x5a)}${range(0xc0, 0xde)}Œ `;

/** Orbitron and Andika reserve their names for the unchanged fonts. Luckiest Guy is for tiles. */
export const FONTS = [
  { family: 'nunito', weight: 500, characters: CHARACTERS },
  { family: 'nunito', weight: 800, characters: CHARACTERS },
  { family: 'bungee-inline', weight: 400, characters: WORDS },
  { family: 'luckiest-guy', weight: 400, characters: CAPITALS },
  { family: 'orbitron', weight: 500 },
  { family: 'andika', weight: 700 },
].map((font) => ({ ...font, file: `${font.family}-latin-${font.weight}-normal.woff2` }));

export async function makeFont({ family, file, characters }) {
  const whole = readFileSync(new URL(`../node_modules/@fontsource/${family}/files/${file}`, import.meta.url));
  if (!characters) return whole;
  // The names that are kept say where the licence is.
  const options = {
    targetFormat: 'woff2',
    keepFeatures: ['kern'],
    noHinting: true,
    preserveNameIds: [13, 14],
  };
  return subsetFont(whole, characters, options);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const font of FONTS)
    writeFileSync(new URL(`../fonts/${font.file}`, import.meta.url), await makeFont(font));
}
