import type { GameElement } from './game-element.js';

export const COLOURS = ['background', 'text', 'accent'] as const;

export type Colours = Readonly<Record<(typeof COLOURS)[number], string>>;

/** Each is a parameter of the iframe and a custom property, such as `--game-font`, and takes the values of this one. */
export const BRAND_PROPERTIES: Readonly<Record<string, string>> = {
  background: 'color',
  text: 'color',
  accent: 'color',
  font: 'font-family',
  radius: 'border-radius',
};

/** How a host wants a game to look. */
export interface Look {
  readonly theme: NonNullable<GameElement['theme']>;
  /** The language of its texts, if that is not to follow the host's page. */
  readonly language?: string | undefined;
  readonly colours?: Colours | undefined;
  readonly font?: string | undefined;
  readonly radius?: string | undefined;
  readonly title?: string | undefined;
  /** The path of a picture on this site. */
  readonly art?: string | undefined;
}

/** People type a name such as Source Sans 3 without the quotes that CSS needs. */
function familiesIn(font: string): string {
  const names = font.split(',').flatMap((name) => name.trim() || []);
  return names.map((name) => (CSS.supports('font-family', name) ? name : JSON.stringify(name))).join(', ');
}

/** The brand properties that a look sets. */
export function brandOf({ colours, font: typed = '', radius }: Partial<Look>): Record<string, string> {
  const font = familiesIn(typed);
  return { ...colours, ...(font && { font }), ...(radius && { radius }) };
}

/** Sets the properties that are given, and gives the game its own for the rest. */
export function paint(game: HTMLElement, brand: Readonly<Record<string, string>>): void {
  for (const name of Object.keys(BRAND_PROPERTIES))
    game.style.setProperty(`--game-${name}`, brand[name] ?? null);
}

export function setTitle(game: HTMLElement, title: string | undefined): void {
  game.querySelector('[slot=title]')?.remove();
  if (title)
    game.append(Object.assign(document.createElement('span'), { slot: 'title', textContent: title }));
}
