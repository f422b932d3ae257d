import { loadCourse } from '@orbit-arcade/words/course';
import { layoutFaults } from '../support/looks.js';
import { pack } from '../support/progress.js';
import { test } from '../support/scoreboard.js';
import { pickYear } from '../support/screens.js';
import { doubleTap, expect, expectAccessible } from '../support/test.js';

test.describe('on a small phone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test('a first visit ends with a six-year-old spelling a word by ear, pictures and one big button', async ({
    arcade,
    page,
  }) => {
    const player = await pickYear(page, arcade.url, 'Age 5 to 6');
    await player.button('Start').tap();
    const spoken = () => page.evaluate(() => window.spoken.splice(0).join('\n').replaceAll('Daniel: ', ''));
    const big = player.element.locator('.big');
    const word = await player.word();
    await expect.poll(spoken).toMatch(new RegExp(`^${word}\\n.*\\nLook. Now tap the big button.$`));
    await expect(player.element.locator('[part=word]')).toHaveCSS('font-family', /^ArcadeTaught/);
    await expectAccessible(page);

    await doubleTap(page, big);
    await expect.poll(spoken).toBe(`Make the word.\n${word}\nTap the letters.`);
    expect(await player.element.evaluate(layoutFaults)).toEqual([]);
    await expectAccessible(page);
    for (const letter of word)
      await doubleTap(page, player.button(letter).and(page.locator('[aria-disabled=false]')).first());
    await expect.poll(spoken).toBe('Now tap the big button.');
    await big.tap();
    await expect.poll(spoken).toBe('Well done! Now tap the big button.');
    expect(await player.view()).toMatchObject({ result: 'won', livesLeft: 5 });
  });
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  test(`a lost word is copied, with all of it on show at ${width} by ${height}`, async ({ host, page }) => {
    await page.setViewportSize({ width, height });
    const player = await host.show(
      '<body style="margin:0"><spaceman-game style="height:100dvh" task="spell" input="tiles" words="fridge, on" order="listed"></spaceman-game>',
    );
    await player.start();
    for (const attempt of ['egdirf', 'ridgef', 'idgefr', 'dgefri', 'gefrid']) {
      await player.button('Cover it').evaluate((button) => button.click());
      await page.keyboard.type(attempt);
      await player.element.locator('.big').evaluate((button) => button.click());
    }
    await expect(player.element.getByText('Copy the word', { exact: true })).toBeVisible();
    await expect.poll(() => player.element.evaluate(layoutFaults)).toEqual([]);
    await player.submit('fridge');
    await expect(player.element.getByRole('heading', { name: 'Well copied!' })).toBeVisible();
  });
}

test('in a test, the page, the sounds, the announcements and the events are the same after right and wrong answers', async ({
  host,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...given) {
      window.tones++;
      return start.apply(this, given);
    };
  });
  async function sit(attempts) {
    const player = await host.show(
      '<spaceman-game task="test" order="listed" words="friend, said, moon" seed="a" storage="none" sound="on"></spaceman-game>',
    );
    const heard = await player.listen(['move', 'notice', 'end']);
    await player.start();
    const seen = [];
    for (const [place, attempt] of attempts.entries()) {
      await player.submit(attempt);
      await expect(player.said()).toContainText(`Word ${place + 2} of 3`);
      await expect(player.element.locator('[data-settling]')).toHaveCount(0);
      const markup = await player.element.evaluate(({ shadowRoot }) =>
        shadowRoot.innerHTML.replace(/<!--.*?-->/g, ''),
      );
      seen.push(markup, await player.view(), await page.evaluate(() => window.tones));
    }
    const events = (await heard()).map(({ detail }) => detail.events.map(({ type }) => type));
    await player.submit('moon');
    await expect(player.element.getByRole('row')).toHaveCount(4);
    return { before: [seen, events], tones: await page.evaluate(() => window.tones), player };
  }
  const right = await sit(['friend', 'said']);
  const wrong = await sit(['frend', 'sed']);
  expect(wrong.before).toEqual(right.before);
  expect(wrong.tones, 'The end is heard').toBeGreaterThan(0);
  await expect(wrong.player.element.getByRole('row').nth(1)).toHaveText(/friend\s+✗ Missed\s+frend/);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the course, review, paper and the tiles’ letters are fetched only by someone who uses them, and then work offline', async ({
    arcade,
    context,
    page,
  }) => {
    const bodies = [];
    context.on('response', (response) =>
      bodies.push(
        response.text().then(
          (text) => response.url() + text,
          () => '',
        ),
      ),
    );
    const found = async () => {
      const all = (await Promise.all(bodies)).join();
      return ['Our cat purrs', 'request_retention', '/assets/andika-latin-700-normal'].filter((sign) =>
        all.includes(sign),
      );
    };
    for (const path of ['', 'spaceman/', 'progress/', 'make/'])
      await page.goto(arcade.url + path, { waitUntil: 'networkidle' });
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(await found()).toEqual([]);
    await (await pickYear(page, arcade.url, 'Age 5 to 6')).start();
    await expect.poll(found).toHaveLength(3);
    await expect
      .poll(() =>
        page.evaluate(async () => !!(await caches.match(new URL('../used/practice', location.href)))),
      )
      .toBe(true);
    await context.setOffline(true);
    await page.goto(`${arcade.url}learn/`);
    await page.getByRole('button', { name: 'Sheets to print' }).click();
    await expect(page.locator('.paper')).toHaveCount(4);
  });
});

for (const format of ['A4', 'Letter']) {
  test(`each sheet of the course’s longest list takes one page of ${format}`, async ({ arcade, page }) => {
    const lengthOf = ({ entries }) => JSON.stringify(entries).length;
    const [{ title, entries }] = (await loadCourse()).toSorted((a, b) => lengthOf(b) - lengthOf(a));
    await page.goto(`${arcade.url}paper/#spaceman=${pack({ title, options: { words: entries } })}`);
    await page.getByLabel('Word search: answers').check();
    await expectAccessible(page);
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(5);
  });
}
