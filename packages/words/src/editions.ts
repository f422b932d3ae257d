/** The editions of the words. Each begins with its language. */
export const WORD_EDITIONS = ['en-1', 'es-1', 'fr-1'] as const;

/** Which words to load. */
export interface WordOptions {
  /** Such as `es-1`. The default is English. */
  readonly edition?: string | undefined;
}

export type Loaders<Words> = Readonly<Record<(typeof WORD_EDITIONS)[number], () => Promise<Words>>>;

export async function loadEdition<Words>(
  loaders: Loaders<Words>,
  { edition = 'en-1' }: WordOptions,
): Promise<Words> {
  const known = WORD_EDITIONS.find((each) => each === edition);
  if (!known)
    throw new RangeError(`The words have no edition "${edition}", only ${WORD_EDITIONS.join(', ')}.`);
  return loaders[known]();
}
