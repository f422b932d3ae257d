import { Store } from '../../lib/store.js';
import { readSetting, writeSetting } from './settings.js';

type Theme = 'dark' | 'light';

const deviceIsLight = matchMedia('(prefers-color-scheme: light)');

function deviceTheme(): Theme {
  return deviceIsLight.matches ? 'light' : 'dark';
}

function storedTheme(): Theme | undefined {
  const stored = readSetting('theme');
  return stored === 'dark' || stored === 'light' ? stored : undefined;
}

/** The theme in force: the player's choice, or else the device's. */
export const theme = new Store(storedTheme() ?? deviceTheme());

function show(chosen: Theme | undefined): void {
  document.documentElement.dataset.theme = chosen ?? deviceTheme();
  theme.set(chosen ?? deviceTheme());
  // The browser colours its own bar by the first of these whose `media` matches.
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name=theme-color]'))
    meta.media = meta.dataset.theme === theme.value ? 'all' : 'not all';
}

export function rereadTheme(): void {
  show(storedTheme());
}

/** Switching back to the device's theme forgets the choice, so that the site follows the device again. */
export function switchTheme(): void {
  const other = theme.value === 'dark' ? 'light' : 'dark';
  const chosen = other === deviceTheme() ? undefined : other;
  show(chosen);
  writeSetting('theme', chosen);
}

rereadTheme();
deviceIsLight.addEventListener('change', rereadTheme);
addEventListener('storage', ({ key }) => (key === 'orbit-arcade/theme' || key === null) && rereadTheme());
addEventListener('pageshow', ({ persisted }) => persisted && rereadTheme());
// Paper is light.
addEventListener('beforeprint', () => show('light'));
addEventListener('afterprint', rereadTheme);
