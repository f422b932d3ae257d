/** What every page knows of a game. It holds none of the game's code, so one game's page loads no other's. */
export interface GameInfo {
  readonly id: string;
  readonly texts: {
    readonly title: string;
    readonly tagline: string;
    readonly scoreName: string;
    /** The same, as it is written within a sentence. */
    readonly scoreInSentence: string;

    /** The label of each option. */
    readonly options: Readonly<Record<string, string>>;
  };
  /** Its edition in each language of words but English. A game with no words has none. */
  readonly editions: Readonly<Record<string, string>>;
}

/** `undefined` is the game's usual edition. */
export function editionIn({ editions }: GameInfo, language = 'en'): string | undefined {
  return Object.hasOwn(editions, language) ? editions[language] : undefined;
}
