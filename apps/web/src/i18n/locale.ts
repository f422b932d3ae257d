/** How dates and numbers are written: in the page's language, and as the player's own country writes that. */
export function locale(): string {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.split('-')[0] === lang) ?? lang;
}

/** Such as "3 hours and 5 minutes". */
export function writeDuration(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  const parts = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, amount]) => amount > 0)
    .map(([unit, amount]) => amount.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' }));
  return new Intl.ListFormat(locale()).format(parts);
}
