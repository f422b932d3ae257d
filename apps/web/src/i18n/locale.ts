/** How dates are written: in the page's language, and as the player's own country writes that. */
export function locale(): string {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.split('-')[0] === lang) ?? lang;
}
