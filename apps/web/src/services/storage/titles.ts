import * as v from 'valibot';
import { localStore, readRecord } from './local-store.js';

export const LONGEST_TITLE = 60;

/** The title that a game with its own words was given, kept by its mode, for the progress page. */
export interface Title {
  readonly game: string;
  readonly mode: string;
  readonly title: string;
}

export function titleOf(game: string, mode: string): string | undefined {
  return readRecord(`title/${game}/${mode}`, v.string());
}

export function saveTitle({ game, mode, title }: Title): void {
  if (title) localStore.write(`title/${game}/${mode}`, title);
}

export function allTitles(): Title[] {
  return localStore
    .names('title/')
    .sort()
    .flatMap((name) => {
      const [, game = '', mode = ''] = name.split('/');
      const title = titleOf(game, mode);
      return title ? { game, mode, title } : [];
    });
}
