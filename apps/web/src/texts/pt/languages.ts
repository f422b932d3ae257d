const names = new Intl.DisplayNames('pt', { type: 'language' });

export function languageName(code: string): string {
  return names.of(code) ?? code;
}
