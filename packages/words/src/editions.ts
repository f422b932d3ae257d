/** The editions of the words, oldest first. Each begins with its language. A second edition is the first, less some withdrawn words. */
export const WORD_EDITIONS = ['en-1', 'es-1', 'fr-1', 'es-2', 'fr-2', 'en-2'] as const;

/** Which words to load. */
export interface WordOptions {
  /** Such as `es-2`. The default is the newest in English. */
  readonly edition?: string | undefined;
}

/** Where one language's words come from. */
interface Source<Pack> {
  readonly pack: () => Promise<Pack>;
  readonly withdrawn: () => Promise<string[]>;
}

export type Sources<Pack> = Readonly<Record<'en' | 'es' | 'fr', Source<Pack>>>;

/** Makes a loader that assembles each edition once. */
export function editionLoader<Pack, Words>(
  sources: Sources<Pack>,
  assemble: (pack: Pack, withdrawn: readonly string[]) => Words | Promise<Words>,
): (options: WordOptions) => Promise<Words> {
  const assembled = new Map<string, Words | Promise<Words>>();
  return async ({ edition = 'en-2' }) => {
    if (!WORD_EDITIONS.some((name) => name === edition))
      throw new RangeError(`The words have no edition "${edition}".`);
    const source = sources[edition.slice(0, 2) as keyof typeof sources];
    const [pack, withdrawn] = await Promise.all([
      source.pack(),
      edition.endsWith('-1') ? [] : source.withdrawn(),
    ]);
    const words = assembled.get(edition) ?? assemble(pack, withdrawn);
    assembled.set(edition, words);
    return words;
  };
}
