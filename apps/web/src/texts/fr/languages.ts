const names = new Intl.DisplayNames('fr', { type: 'language' });

export function languageName(code: string): string {
  return names.of(code) ?? code;
}
