// Runs before the first paint, so that a page never flashes in the wrong theme or language.
// src/stores/theme.ts and src/stores/languages.ts write the keys.
{
  const page = document.documentElement;
  const { src, dataset } = document.currentScript;
  const stored = (name, area = 'localStorage') => {
    try {
      return window[area].getItem(`orbit-arcade/${name}`);
    } catch {
      return null;
    }
  };
  page.dataset.theme = stored('theme') || '';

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
    // Only a script that the parser meets is sure to run before the page's own, which read their texts as they start.
    document.write(`<script type="module" src="${new URL(`texts/${language}.js`, src)}"></script>`);
    page.style.visibility = 'hidden';
    document.addEventListener('DOMContentLoaded', () => page.removeAttribute('style'));
  }
}
