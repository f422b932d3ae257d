import { shelf } from './local-store.js';

export const LONGEST_TITLE = 60;

/** The title that a game with its own words was given, kept by its mode, for the progress page. */
export interface Title {
  readonly game: string;
  readonly mode: string;
  readonly title: string;
}

function isText(data: unknown): data is string {
  return typeof data === 'string';
}

export function titleOf(game: string, mode: string): string | undefined {
  return shelf.read(`title/${game}/${mode}`, isText);
}

export function keepTitle({ game, mode, title }: Title): void {
  if (title) shelf.write(`title/${game}/${mode}`, title);
}

export function allTitles(): Title[] {
  return shelf
    .names('title/')
    .sort()
    .flatMap((name) => {
      const [, game = '', mode = ''] = name.split('/');
      const title = titleOf(game, mode);
      return title ? { game, mode, title } : [];
    });
}
