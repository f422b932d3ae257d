/** The language of the built-in words, which is chosen apart from that of the pages. */
export const words = {
  label: 'Language of the words',
  /** It stands under the game's name, where a small phone has room for about 15 letters. */
  in: '{language} words',
  offer: 'Play with {language} words',
} as const;

export const modes = { withDetails: '{kind}: {details}' } as const;
