/** The games that have words, with their edition in each language but English. */
const EDITIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  spaceman: { es: 'es-2', fr: 'fr-2' },
  wordfinder: { es: 'es-1', fr: 'fr-1' },
};

/** The languages of a game's words, or of any game's. A game with no words has none. */
export function wordLanguages(game?: string): string[] {
  const editions = game === undefined ? Object.values(EDITIONS) : [EDITIONS[game] ?? {}];
  const others = new Set(editions.flatMap((each) => Object.keys(each)));
  return others.size > 0 ? ['en', ...others] : [];
}

/** `undefined` is the game's usual edition. */
export function editionOf(game: string, language = 'en'): string | undefined {
  return Object.entries(EDITIONS[game] ?? {}).find(([code]) => code === language)?.[1];
}

/** What a game's dailies and tickets are filed under, since each language has its own. */
export function seriesOf(game: string, language: string): string {
  return editionOf(game, language) ? `${game}-${language}` : game;
}
