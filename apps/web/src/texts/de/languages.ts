const names = new Intl.DisplayNames('de', { type: 'language' });

export function languageName(code: string): string {
  return names.of(code) ?? code;
}
