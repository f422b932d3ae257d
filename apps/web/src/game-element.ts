import type { Recording } from '@orbit-arcade/game-kit';
import type {} from '@orbit-arcade/elements/spaceman';

/** What the site uses of any game's element. */
export interface GameElement extends HTMLElement {
  seed: string | undefined;
  nextSeed: string | undefined;
  edition: string | undefined;
  practice: boolean | undefined;
  storage: 'none' | undefined;
  storageKey: string | undefined;
  readonly view: { readonly phase: string } | null;
  readonly options: object | null;
  readonly recording: Recording | null;
  pause(): void;
  requestUpdate(): void;
  watch(recording: Recording | null, at?: number): Promise<void>;
}

/** Makes a game's element, fetching its code if the page does not have it. */
export async function createGameElement(id: string): Promise<GameElement> {
  const { default: loaders } = await import('virtual:elements');
  await loaders[id]?.();
  return document.createElement(`${id}-game`) as GameElement;
}
