const names = new Intl.DisplayNames('es', { type: 'language' });

/** In lower case, as Spanish writes it within a sentence. */
export function languageName(code: string): string {
  return names.of(code) ?? code;
}

/** With a capital, to stand by itself in a menu. */
export function languageLabel(code: string): string {
  const name = languageName(code);
  return name.charAt(0).toLocaleUpperCase('es') + name.slice(1);
}
