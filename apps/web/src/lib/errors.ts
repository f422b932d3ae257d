import type { Detail } from '@orbit-arcade/game-kit';
import { textOfCode } from '../i18n/localize.js';
import { engineErrorsText, errorsText } from './messages/index.js';

/** Something that went wrong, with a message in the page's language. No other error's message is shown to anyone. */
export class AppError extends Error {
  /** Whether trying again could help. */
  readonly canRetry: boolean;

  constructor(message: string, { canRetry = false, cause }: { canRetry?: boolean; cause?: unknown } = {}) {
    super(message, { cause });
    this.canRetry = canRetry;
  }
}

/** What to tell a person. An error that is not an `AppError` is most often a part of the page that did not load. */
export function messageOf(error: unknown): string {
  if (error instanceof AppError) return error.message;
  console.error(error);
  return errorsText.unexpected;
}

/** Whether trying again could help. It could after any error that is not an `AppError`. */
export function canRetry(error: unknown): boolean {
  return !(error instanceof AppError) || error.canRetry;
}

/** An engine's error in the page's language, or nothing if there is no text for it. */
export function describeEngineError({ detail }: { readonly detail?: Detail }): string {
  return (detail && textOfCode(engineErrorsText, detail.code, detail.values)) ?? '';
}
