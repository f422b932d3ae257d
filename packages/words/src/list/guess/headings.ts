// What a heading says of its column.
import type { ListLayout, WordList } from '../model/reading.js';
import { tidyText } from '../model/tidy.js';

const NAMES = {
  word: `word words term terms vocab vocabulary spelling spellings wordlist phrase phrases
    mot mots terme termes palabra palabras término wort wörter begriff parola palavra woord słowo слово λέξη λέξεις
    kelime 単語 单词 단어`,
  /** A flashcard's side, which is the word only if the other is not. */
  side: 'answer answers front',
  clue: `clue clues hint hints definition definitions meaning meanings description translation translations question
    questions prompt back indice indices définition définitions traduction pista pistas definición significado
    traducción hinweis bedeutung übersetzung traduzione tradução vertaling tłumaczenie перевод подсказка ορισμός
    anlam 意味 释义 意思 뜻`,
  ignored: `id number level difficulty article gender plural pos speech pronunciation phonetic phonetics transcription ipa pinyin
    romaji tags audio image frequency count rank length`,
};
/** These may stand before a name, or after it, and add nothing to it. */
const QUALIFIERS = /\b(key|target|new|list|english(?= ))\b/g;
const LANGUAGES =
  `ar bg ca cs cy da de el en eo es et eu fa fi fr ga he hi hr hu id it ja ko la lt lv ms nb nl no pl pt
  ro ru sk sl sr sv sw ta th tr uk ur vi zh`.split(/\s+/);
const LONGEST_HEADING = 4;

export type Role = keyof typeof NAMES | 'language';

const roles = new Map<string, Role>();
/** Each language's code, by its names. */
const codes = new Map<string, string>();

/** The names of languages are worked out when first needed: each one's code, and its name in each of the others. */
function roleOfName(name: string): Role | undefined {
  if (roles.size === 0) {
    for (const locale of LANGUAGES) {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      for (const code of LANGUAGES) codes.set((names.of(code) ?? code).toLowerCase(), code);
    }
    for (const language of codes.keys()) roles.set(language, 'language');
    for (const role of ['word', 'side', 'clue', 'ignored'] as const)
      for (const each of NAMES[role].split(/\s+/)) roles.set(each, role);
  }
  return roles.get(name);
}

function namesIn(cell: string): string[] {
  const plain = tidyText(cell.slice(0, 60))
    .replace(/\(.*\)/, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return plain.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** In "word meaning" and "English word", the name that says most decides. */
export function roleOf(cell: string): Role | undefined {
  const names = namesIn(cell);
  if (names.length > LONGEST_HEADING) return undefined;
  const found = [...names, names.join(' ')].map(roleOfName);
  const role = (['ignored', 'clue', 'word', 'side', 'language'] as const).find((each) =>
    found.includes(each),
  );
  return role ?? (LANGUAGES.includes(names.join(' ')) ? 'language' : undefined);
}

/** The role of a cell that is a column's name and nothing more, as "Key words" is and "word game" is not. */
export function plainRoleOf(cell: string): Role | undefined {
  const names = namesIn(namesIn(cell).join(' ').replace(QUALIFIERS, ''));
  return names.every(roleOfName) && !/\d/.test(cell) ? roleOf(names.join(' ')) : undefined;
}

/** The code of the language that a heading names, as "French", "Mot français" and "fr" do. */
function languageOf(cell: string): string | undefined {
  const names = namesIn(cell);
  const named = [...names, names.join(' ')].find((name) => roleOfName(name) === 'language');
  return names.length > LONGEST_HEADING
    ? undefined
    : (codes.get(named ?? '') ?? LANGUAGES.find((code) => code === names.join(' ') && code !== 'id'));
}

export function languagesOf(layout: ListLayout): Pick<WordList, 'language' | 'clueLanguage'> {
  const headings = layout.header && !layout.everyCell ? layout.rows[layout.rowsAbove - 1] : undefined;
  const [language, clueLanguage] = [layout.wordColumn, layout.clueColumn ?? -1].map((place) =>
    languageOf(headings?.[place] ?? ''),
  );
  return { ...(language && { language }), ...(clueLanguage && { clueLanguage }) };
}
