import type { Detail } from '@orbit-arcade/game-kit';
import { text } from '../texts/index.js';

/** Something that went wrong, with a message from the catalogue. No other error's message is shown to anyone. */
export class Problem extends Error {
  /** Whether trying again could help. */
  readonly mayPass: boolean;

  constructor(message: string, { mayPass = false, cause }: { mayPass?: boolean; cause?: unknown } = {}) {
    super(message, { cause });
    this.mayPass = mayPass;
  }
}

/** What to tell a person. An error that is not a `Problem` is most often a part of the page that did not load. */
export function messageOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return text.problems.unexpected;
}

/** Whether trying again could help. It could after any error that is not a `Problem`. */
export function mayPass(error: unknown): boolean {
  return !(error instanceof Problem) || error.mayPass;
}

/** An engine's refusal in the catalogue's words, or nothing if it has none for that. */
export function explain({ detail }: { readonly detail?: Detail }): string {
  const sentences: Partial<Record<string, (values: Detail['values']) => string>> = text.details;
  return (detail && sentences[detail.code]?.(detail.values)) ?? '';
}
