/** The languages of the pages, by their own names. Each has a folder here. */
export const LANGUAGES = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français', pt: 'Português' };
