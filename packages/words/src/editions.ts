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
  const load = new Map(Object.entries(loaders)).get(edition);
  if (!load) throw new RangeError(`The words have no edition "${edition}".`);
  return load();
}
