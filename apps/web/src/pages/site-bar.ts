// The controls that the build has written into a page's bar and footer.
import { hasPublicBoards, lastHadBoards, readAbout } from '../services/api/about.js';
import { chooseLanguage, chooseWords, wordsLanguage } from '../services/storage/language-choices.js';
import { switchTheme, theme } from '../services/storage/theme.js';

/** The switch in the site's bar. A game's page has one in its menu instead. */
function connectThemeSwitch(): void {
  const button = document.querySelector('.theme-switch');
  const show = (): void => button?.setAttribute('aria-pressed', String(theme.value === 'dark'));
  button?.addEventListener('click', switchTheme);
  theme.subscribe(show);
  show();
}

/** For a menu that the build has written into the page. */
function connectMenu(place: string, chosen: string, choose: (value: string) => void): void {
  const menu = document.querySelector<HTMLSelectElement>(`${place} select`);
  if (!menu) return;
  const show = (): string => (menu.value = chosen);
  menu.addEventListener('change', () => choose(menu.value));
  // A browser puts a field back as it was left.
  addEventListener('pageshow', show);
  show();
}

async function offerScoreboard(): Promise<void> {
  const link = document.querySelector('.to-scoreboard');
  if (!link) return;
  link.classList.toggle('absent', !lastHadBoards());
  link.classList.toggle('absent', !hasPublicBoards(await readAbout()));
}

export function connectSiteBar(): void {
  connectThemeSwitch();
  connectMenu('.language-switch', document.documentElement.lang, chooseLanguage);
  connectMenu('.words-menu', wordsLanguage, chooseWords);
  void offerScoreboard();
}
