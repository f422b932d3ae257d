import { editionIn } from './contract/info.js';
import { GAMES } from './index.js';

/** The languages of a game's words, or of any game's. A game with no words has none. */
export function wordLanguages(game?: string): string[] {
  const games = GAMES.filter(({ id }) => game === undefined || id === game);
  const others = new Set(games.flatMap(({ editions }) => Object.keys(editions)));
  return others.size > 0 ? ['en', ...others] : [];
}

/** `undefined` is the game's usual edition. */
export function editionOf(game: string, language?: string): string | undefined {
  const info = GAMES.find(({ id }) => id === game);
  return info && editionIn(info, language);
}

/** What a game's dailies and tickets are filed under, since each language has its own. */
export function seriesOf(game: string, language: string): string {
  return editionOf(game, language) ? `${game}-${language}` : game;
}

/** The path of a game's page that plays in this language of words, whatever the player's own. */
export function pathInLanguage(game: string, language: string): string {
  return wordLanguages(game).length > 0 ? `${game}/?visiting=${language}` : `${game}/`;
}
