import { latinWords, madeUp, serveMadeUp, speak } from '../support/languages.js';
import { GAMES, Player } from '../support/player.js';
import { serveArcade } from '../support/servers.js';
import { expect, test } from '../support/test.js';

test.use({ locale: 'de' });
test.setTimeout(120_000);

const button = (page, name) => page.getByRole('button', { name: madeUp(name), exact: true }).first();

async function expectNoEnglish(page) {
  await page.waitForLoadState('networkidle');
  // A game that has just been put in the page may still be fetching its texts.
  await expect.poll(() => page.evaluate(latinWords), page.url()).toEqual([]);
}

let arcade;
test.beforeEach(async ({ context }) => {
  arcade = await serveArcade();
  await serveMadeUp(context);
  // The browser writes dates, durations and the names of languages, and it has no made-up language. It must be asked in the page's.
  await context.addInitScript(() => {
    Intl.DisplayNames.prototype.of = function () {
      return this.resolvedOptions().locale === 'de' ? 'γλώσσα' : 'unasked';
    };
    Intl.ListFormat.prototype.format = function () {
      return this.resolvedOptions().locale === 'de' ? '3:05' : 'unasked';
    };
    Date.prototype.toLocaleString = Date.prototype.toLocaleDateString = (locale) =>
      locale === 'de' ? '1.1.' : 'unasked';
  });
});
test.afterEach(() => arcade.close());

test('English that is left on a page is found', async ({ page }) => {
  await page.goto(`${arcade.url}spaceman/`);
  await button(page, 'Start').evaluate((start) => start.append('Left'));
  await expect.poll(() => page.evaluate(latinWords)).toContain('Left');
});

test('no English is left in any game, or on any page after playing', async ({ page }) => {
  await page.clock.install();
  for (const game of GAMES) {
    await page.goto(`${arcade.url}${game}/#daily`);
    const player = await speak(new Player(page, game), 'de');
    const { translate } = player;
    player.translate = (label) => madeUp(translate(label));
    await player.ready();
    if (game === 'spaceman') await player.set({ words: 'σπ', rounds: 2 });
    await expectNoEnglish(page);
    await player.start();
    for (const window of ['How to play', 'Settings']) {
      await player.button(window).click();
      await expectNoEnglish(page);
      await player.button('Close').click();
    }
    if (game !== 'spaceman') await player.finish();
    for (const name of game === 'spaceman' ? ['Σ', 'Π', player.translate('Next word'), 'Σ', 'Π'] : [])
      await player.element.getByRole('button', { name, exact: true }).click();
    await expectNoEnglish(page);
    await page.goto(`${arcade.url}${game}/`);
    await button(page, 'Menü').click();
    await expectNoEnglish(page);
  }
  for (const path of [
    '',
    'daily/',
    'progress/',
    'progress/#history',
    'progress/#data',
    'scoreboard/',
    'privacy/',
    'credits/',
    'spaceman/#own=1.AAAA',
    'spaceman/#room=gone',
    'embed/?lang=de&game=patternlight',
  ]) {
    await page.goto(arcade.url + path);
    await expectNoEnglish(page);
  }
});

test("no English is left in the maker, its reader's notes, or a class", async ({ page }) => {
  await page.goto(`${arcade.url}make/`);
  await page.getByLabel(madeUp('Wörter eingeben')).fill('σπίτι - ένα\nσπίτι - δύο\n123 - τρία');
  await expect(page.getByText(madeUp('steht schon in Zeile'))).toBeAttached();
  await expectNoEnglish(page);
  await button(page, 'Wörter hinzufügen').click();
  for (const [role, name] of [
    ['tab', 'Aufgabe'],
    ['radio', 'Wordfinder'],
    ['radio', 'PatternLight'],
    ['radio', 'Buchstaben raten'],
    ['tab', 'Teilen'],
    ['radio', 'Auf einer Website'],
    ['radio', 'Mit einer Klasse'],
    ['button', 'Raum erstellen'],
  ]) {
    await page.getByRole(role, { name: madeUp(name) }).click();
    await expectNoEnglish(page);
  }
  await expect(page.getByText(madeUp('Am Beamer zeigen'))).toBeVisible();
  const id = page.url().split('=').at(-1);
  for (const link of [
    ...['class', 'work', 'set', 'pupils', 'cards', 'settings'].map((view) => `room/#${view}=${id}`),
    `room/#room=${id}.${id}`,
    'room/',
    `class/#class=${id}`,
  ]) {
    await page.goto('about:blank');
    await page.goto(arcade.url + link);
    await expectNoEnglish(page);
  }
});
