import type { GameElement } from '@orbit-arcade/elements/spaceman';

export type { GameElement };

/** What a page fixes about a game. */
export interface GameSetUp extends Partial<Pick<GameElement, 'seed' | 'edition' | 'storage' | 'storageKey'>> {
  /** Options that have been checked. The player chooses the rest. */
  readonly options?: object | undefined;
}

/** A new element for a game whose code the page has loaded. */
export function createGameElement(id: string): GameElement {
  const Element = customElements.get(`${id}-game`) as new () => GameElement;
  return new Element();
}

export function setUpGame(game: GameElement, { options, ...shared }: GameSetUp): void {
  for (const [name, value] of Object.entries({ ...options, ...shared })) Reflect.set(game, name, value);
}

export function isUnderWay(game: GameElement): boolean {
  return game.recording !== null && game.outcome === null;
}
