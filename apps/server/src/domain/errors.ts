/** Why a request is refused. It is sent in the API's one error shape: `{ error: { reason, message } }`. */
export class ApiError extends Error {
  readonly reason: string;
  /** Seconds to wait, for an error that will pass. */
  readonly retryAfter: number;

  constructor(reason: string, message: string, retryAfter = 5) {
    super(message);
    this.reason = reason;
    this.retryAfter = retryAfter;
  }
}

export function notFound(what: string): ApiError {
  return new ApiError('not-found', `There is no such ${what}.`);
}

export function unknownKey(): ApiError {
  return new ApiError('unknown-key', 'No player has this key.');
}

/** For a request that was made from a page which has not seen someone else's change. */
export function changedMeanwhile(what: string): ApiError {
  return new ApiError('changed', `${what} Nothing was changed. Read the class again.`);
}
