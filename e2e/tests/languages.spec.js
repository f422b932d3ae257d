import { layoutFaults } from '../support/looks.js';
import { speak } from '../support/languages.js';
import { downloadFrom, goTo, openMaker, output, shareBy } from '../support/maker.js';
import { GAMES, Player } from '../support/player.js';
import { friendsGame, pack } from '../support/progress.js';
import { expect, expectAccessible, test } from '../support/test.js';

const OF_A_LANGUAGE = /\/(texts-|answers-|lexicon-)?(?!en)([a-z]{2})-/;

function requestsOf(context) {
  const urls = [];
  context.on('request', (request) => urls.push(request.url()));
  return () =>
    urls
      .filter((url) => OF_A_LANGUAGE.test(url))
      .map((url) =>
        url
          .split('/')
          .at(-1)
          .replace(/-[\w-]{6}\.js|-[\w-]{8}\.js/, ''),
      );
}

test('an element follows the nearest lang, loads only that, and keeps its words and a host’s messages', async ({
  context,
  host,
  page,
}) => {
  const loaded = requestsOf(context);
  const player = await speak(
    await host.show('<div lang="fr-CA"><spaceman-game></spaceman-game></div>'),
    'fr',
  );
  await player.start();
  expect([(await player.recording()).edition, loaded()]).toEqual(['en-3', ['fr']]);
  await expect(player.element.locator('.box[role]')).toHaveAttribute('lang', 'fr');
  await player.set({ messages: { hint: 'Mine' } });
  await page
    .locator('div[lang]')
    .first()
    .evaluate((around) => (around.lang = 'de'));
  await expect((await speak(player, 'de')).button('Settings')).toBeVisible();
  await expect(player.element.getByRole('button', { name: 'Mine' })).toBeVisible();
});

test('with no translation, or none that loads, an element plays in English and says so', async ({
  host,
  page,
}) => {
  await page.route(/\/de-/, (route) => route.abort());
  for (const language of ['pl', 'de']) {
    const player = await host.show(`<spaceman-game storage="none" lang="${language}"></spaceman-game>`);
    await player.start();
    await expect(player.element.locator('.box[role]')).toHaveAttribute('lang', 'en');
  }
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('a page whose translation never comes works in English', async ({ page, site }) => {
    await page.route('**/texts-es-*', () => undefined);
    await page.goto(site.url, { waitUntil: 'commit' });
    await expect(page.getByText(/^\w+day, /)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });

  test('the site and its words follow it, and it has a switch that lasts', async ({ open, page, site }) => {
    const player = await speak(await open('wordfinder'), 'es');
    await player.start();
    expect((await player.recording()).edition).toBe('es-2');
    await page.goto(site.url);
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await expectAccessible(page);
    await page.getByLabel('Idioma', { exact: true }).selectOption('English');
    await expect(page.getByRole('heading', { name: 'Today’s puzzles' })).toBeVisible();
    await page.goto(`${site.url}daily/`);
    await expect(page.getByLabel('Language of the words')).toHaveValue('es');
  });

  test('someone who has played in English keeps those words, and is offered Spanish ones', async ({
    open,
    page,
  }) => {
    await page.addInitScript(
      () => (localStorage['orbit-arcade//best/spaceman/medium-5-untimed-1'] = '{"format":1,"data":50}'),
    );
    const player = await open('spaceman');
    await page.getByRole('button', { name: /palabras en español/ }).click();
    await expect.poll(() => player.element.evaluate(({ edition }) => edition).catch(() => '')).toBe('es-2');
  });
});

test('a friend’s French challenge names its language, and a newcomer comes back to French words', async ({
  context,
  open,
  page,
  site,
}) => {
  const challenge = pack(await friendsGame({}, 'seed', 5, 'fr-2'));
  await page.goto(`${site.url}spaceman/#challenge=${challenge}`);
  await expect(page.getByText('French words. Score to beat')).toBeVisible();
  await (await open('patternlight')).start();
  const later = await context.newPage();
  await later.goto(site.url);
  await expect(later.getByLabel('Language of the words')).toHaveValue('fr');
});

test('French Wordfinder spells its missed words with their accents', async ({ open }) => {
  const player = await open('wordfinder', '?words=fr');
  await player.start();
  await player.finish();
  await player.button('Missed words').click();
  await expect(
    player.element
      .locator('.chip')
      .filter({ hasText: /[éèêô]/ })
      .first(),
  ).toBeVisible();
});

test('each language of words has its own daily, saved game and best, and no Meaning button', async ({
  open,
  page,
  site,
}) => {
  const english = await open('spaceman', '#daily');
  await english.start();
  await english.advance();
  const englishGame = await english.view();

  await page.goto(site.url);
  await page.getByLabel('Language of the words').selectOption('Français');
  await expect(page.locator('[data-today=spaceman]')).toHaveText('Guess the word and launch the rocket.');
  const french = await open('spaceman', '#daily');
  await french.start();
  await french.finish();
  expect(await french.recording()).toMatchObject({
    edition: 'fr-1',
    seed: expect.stringContaining('spaceman-fr'),
  });
  await expect(french.element.getByText(/meaning/i)).toHaveCount(0);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByText('Let a friend race your game').click();
  const [link] = /http\S+/.exec(await output(page, 'Challenge').inputValue());
  await page.goto(`${site.url}progress/#history`);
  await expect(page.getByRole('row', { name: /French words 150/ })).toBeVisible();

  await page.getByLabel('Language of the words').selectOption('English');
  await expect(page.getByLabel('Language of the words')).toHaveValue('en');
  expect(await (await open('spaceman', '#daily')).view()).toEqual(englishGame);
  await page.goto(link);
  await expect(page.getByText('First tries: you 150, your friend 150.')).toBeVisible();
});

test('a game from the maker keeps its language of words in a link, a snippet and a file', async ({
  browser,
  page,
  site,
}, testInfo) => {
  await openMaker(page, site.url, 'wordfinder', {});
  await goTo(page, 'Activity');
  await page.getByLabel('Language of the words').selectOption('Español');
  await shareBy(page, 'On a website');
  await expect(output(page, 'Script')).toHaveValue(/edition="es-2"/);
  await shareBy(page, 'By link');
  const addresses = [
    await output(page, 'Link').inputValue(),
    `file://${await downloadFrom(page, /HTML/, testInfo.outputDir)}`,
  ];
  for (const address of addresses) {
    const player = new Player(await browser.newPage(), 'wordfinder');
    await player.page.goto(address);
    await player.start();
    expect((await player.recording()).edition).toBe('es-2');
    await player.page.close();
  }
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test("English loads no other language's bytes, and a language that has been played works offline", async ({
    context,
    open,
    page,
    site,
  }) => {
    const loaded = requestsOf(context);
    await (await open('wordfinder')).start();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(loaded()).toEqual([]);
    await page.evaluate(() => localStorage.setItem('orbit-arcade/language', 'de'));
    await page.goto(`${site.url}wordfinder/?words=fr`);
    const kept = () =>
      page.evaluate(async () =>
        (
          await Promise.all(['used/texts-de', 'used/words-fr'].map((name) => caches.match(`../${name}`)))
        ).every(Boolean),
      );
    await expect.poll(kept).toBe(true);
    site.close();
    const player = await speak(await open('spaceman'), 'de');
    await player.start();
    expect((await player.recording()).edition).toBe('fr-2');
  });

  test('words that have only been chosen work offline', async ({ open, page, site }) => {
    await page.goto(site.url);
    await page.getByLabel('Language of the words').selectOption('Français');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect.poll(() => page.evaluate(async () => !!(await caches.match('used/words-fr')))).toBe(true);
    site.close();
    for (const game of ['spaceman', 'wordfinder']) await (await open(game)).start();
  });
});

// German's texts are the longest, so it is tried at every size.
const PHONES = [
  [320, 568],
  [844, 390],
];
const SIZES = {
  de: [...PHONES, [390, 844], [768, 1024], [1280, 720], [1920, 1080]],
  es: PHONES,
  fr: PHONES,
  pt: PHONES,
};
const LARGEST = {
  spaceman: { length: 10, difficulty: 'beginner', rounds: 2 },
  wordfinder: { letters: 8 },
  patternlight: {},
};

for (const [language, sizes] of Object.entries(SIZES)) {
  test.describe(language, () => {
    test.use({ locale: language, reducedMotion: 'reduce' });

    for (const game of GAMES) {
      test(`${game} fits every screen in every phase`, async ({ open, page }) => {
        const player = await speak(await open(game), language);
        async function check(phase) {
          for (const [width, height] of sizes) {
            await page.setViewportSize({ width, height });
            expect
              .soft(await player.element.evaluate(layoutFaults), `${phase}, ${width}×${height}`)
              .toEqual([]);
          }
        }
        await player.set({ seed: 'screens', ...LARGEST[game] });
        await expect(player.button('Start')).toBeVisible();
        await check('first');
        if (game === 'wordfinder') await player.button('Close').click();
        await check('start');
        await player.start();
        await player.advance();
        await check('play');
        await player.button('Settings').click();
        await expect(player.element.getByRole('radio').nth(5)).toBeAttached();
        await check('settings');
        await player.button('Close').click();
        await player.button('Pause').click();
        await check('pause');
        await player.button('Carry on').click();
        await player.finish();
        await check('results');
      });
    }

    test('every page fits a small phone', async ({ page, site }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      for (const path of [
        '',
        'daily/',
        'make/',
        'make/#website',
        'progress/',
        'progress/#data',
        'privacy/',
        'credits/',
      ]) {
        await page.goto(site.url + path, { waitUntil: 'networkidle' });
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
      }
    });
  });
}
