import { loadTranslation } from '@orbit-arcade/elements/i18n';
import { useTranslation } from '../i18n/localize.js';
import { translateStaticTexts } from '../i18n/static-texts.js';

/** The build puts all of one language's files in one script. */
const FILES = import.meta.glob<object>(['../**/messages/??.ts', '!**/en.ts']);

/** After this many milliseconds, a page that works in English is better than one that waits. */
const TIMEOUT = 5000;

async function loadSections(language: string): Promise<object> {
  const files = Object.entries(FILES).filter(([path]) => path.endsWith(`/${language}.ts`));
  return Object.assign({}, ...(await Promise.all(files.map(([, load]) => load())))) as object;
}

/** Puts the page into the language that public/first.js has picked, and shows it. If that cannot be fetched, it stays in English. */
export async function loadLanguage(): Promise<void> {
  const page = document.documentElement;
  const { lang } = page;
  if (lang === 'en') return;
  const sections = await Promise.race([
    loadTranslation({ [lang]: () => loadSections(lang) }, lang),
    new Promise<undefined>((giveUp) => setTimeout(giveUp, TIMEOUT)),
  ]);
  if (sections) {
    useTranslation(lang, sections);
    translateStaticTexts();
  } else page.lang = 'en';
  page.removeAttribute('style');
}
