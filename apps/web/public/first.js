// Runs before the first paint, so that a page never flashes in the wrong theme or language.
// In src/services/storage, theme.ts and language-choices.ts write the keys.
{
  const page = document.documentElement;
  const { dataset } = document.currentScript;
  const stored = (name, area = 'localStorage') => {
    try {
      return window[area].getItem(`orbit-arcade/${name}`);
    } catch {
      return null;
    }
  };
  page.dataset.theme =
    stored('theme') || (matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark');

  // An iframe is in the language that its host asks for, whoever is looking.
  const asked = new URLSearchParams(location.search).get('lang');
  const wanted =
    'hosted' in dataset
      ? [asked]
      : [asked, stored('language', 'sessionStorage'), stored('language'), ...navigator.languages];
  const language = wanted
    .map((tag) => String(tag).toLowerCase().split(/[-_]/)[0])
    .find((code) => dataset.languages.split(' ').includes(code));

  try {
    // A link's language lasts for its tab.
    if (asked && language && !('hosted' in dataset))
      sessionStorage.setItem('orbit-arcade/language', language);
  } catch {
    // Then it lasts for its page.
  }

  if (language && language !== 'en') {
    // src/pages/load-language.ts shows the page once it has its texts. On a slow network, English is better than nothing.
    page.lang = language;
    page.style.visibility = 'hidden';
    setTimeout(() => page.removeAttribute('style'), 3000);
  }
}
