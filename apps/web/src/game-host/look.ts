import type { GameElement } from './game-element.js';

/** Each is set by a custom property, such as `--game-background`, and by a parameter of the iframe. */
export const COLOURS = ['background', 'text', 'accent'] as const;

export type Colours = Readonly<Record<(typeof COLOURS)[number], string>>;

/** How a host wants a game to look. */
export interface Look {
  readonly theme: NonNullable<GameElement['theme']>;
  /** The language of its texts, if that is not to follow the host's page. */
  readonly language?: string | undefined;
  readonly colours?: Colours | undefined;
}

/** Sets the colours that are given, and gives the game its own for the rest. */
export function paint(game: HTMLElement, colours: Partial<Colours> = {}): void {
  for (const name of COLOURS) game.style.setProperty(`--game-${name}`, colours[name] ?? null);
}
