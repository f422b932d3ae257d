/** The languages of the pages, by their own names. Each has a file in every `messages` folder. */
export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', pt: 'Português' };

/** A language's name in the page's language, as it is written within a sentence. */
export function languageName(code: string): string {
  return new Intl.DisplayNames(document.documentElement.lang, { type: 'language' }).of(code) ?? code;
}
