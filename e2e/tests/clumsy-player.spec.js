// The clumsy player of packages/elements/test, for one run in a real browser, at the site's daily puzzle.
import { Player } from '../support/player.js';
import { played } from '../support/progress.js';
import { expect, test } from '../support/test.js';

const DAY = '24:00:00';

async function pressTwice({ element, page }, name) {
  const button = element.getByRole('button', { name }).and(element.locator(':not([hidden] *)')).first();
  // As a person does, it presses where it saw the button, even if that has gone since.
  const [box] = await button.evaluateAll((found) =>
    found.map((each) => each.getBoundingClientRect().toJSON()),
  );
  if (box) await page.mouse.dblclick(box.x + box.width / 2, box.y + box.height / 2);
}

const ACTS = {
  go: (player) => pressTwice(player, /^(Start|Carry on|Next word|Play again|Try again)$/),
  hint: (player) => pressTwice(player, /^Hint/),
  win: async (player) => (await player.view())?.phase === 'guessing' && player.winWord(),
  lose: async (player) => (await player.view())?.phase === 'guessing' && player.loseWord(),
  reload: ({ page }) => page.reload(),
  midnight: ({ page }) => page.clock.fastForward(DAY),
  async failedLoad({ page }) {
    await page.route(/answers-/, (route) => route.abort());
    await page.reload();
    const again = page.getByRole('dialog').getByRole('button', { name: 'Try again' });
    await expect(again).toBeVisible();
    await page.unroute(/answers-/);
    await again.click();
  },
  /** The next move cannot be stored. */
  async fullStorage(player) {
    await player.page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {
          // There is less room than that.
        }
      }
    });
    await pressTwice(player, /^Hint/);
    await player.page.evaluate(() => {
      for (const key of Object.keys(localStorage)) if (key.startsWith('filler')) localStorage.removeItem(key);
    });
    await player.element.evaluate((element) => element.pause());
  },
};

/** Each turn's tab, its mishap, and how its word goes. Every mishap is here. */
const SCRIPT = [
  [0, 'hint', 'win'],
  [0, 'hint', 'win'],
  [0, 'fullStorage', 'win'],
  [1, 'reload', 'win'],
  [1, 'failedLoad', 'win'],
  [0, 'midnight', 'win'],
  [1, 'midnight', 'win'],
  [1, 'reload', 'lose'],
];

function readStorage(page) {
  return page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) =>
      key.startsWith('orbit') ? [[key, JSON.parse(text).data]] : [],
    ),
  );
}

test('a clumsy player loses nothing', async ({ context, open, page, site }) => {
  const endings = [];
  await context.exposeFunction('noteEnding', (ending) => endings.push(ending));
  await context.addInitScript(() => addEventListener('game-end', ({ detail }) => window.noteEnding(detail)));
  await page.clock.setSystemTime(new Date(2027, 2, 13, 12));
  const players = [await open('spaceman', '#daily'), new Player(await context.newPage(), 'spaceman')];
  await players[1].page.goto(page.url());
  /** For each seed: the moves last stored. */
  const saves = new Map();

  async function check(player) {
    await expect(async () => {
      const stored = (await readStorage(player.page))
        .filter(([key]) => key.includes('/save/'))
        .map(([, save]) => save);
      const shown = await player.recording();
      if (shown)
        expect(shown.moves, 'What is shown agrees with what is stored').toEqual(
          stored.find(({ seed }) => seed === shown.seed).moves,
        );
    }).toPass({ timeout: 5000 });
    const records = await readStorage(player.page);
    const seeds = records.map(([, data]) => data.seed);
    expect(seeds, 'No game vanishes').toEqual(expect.arrayContaining([...saves.keys()]));
    for (const [key, { seed, moves }] of records) {
      if (!key.includes('/save/')) continue;
      const before = saves.get(seed);
      const isOver = endings.some(
        ({ recording }) => JSON.stringify(recording.moves) === JSON.stringify(before),
      );
      if (before && !isOver)
        expect(moves.slice(0, before.length), 'Progress never goes backwards').toEqual(before);
      saves.set(seed, moves);
    }
  }

  for (const [tab, mishap, word] of SCRIPT) {
    const player = players[tab];
    for (const act of ['go', mishap, 'go', word]) {
      await player.ready();
      await ACTS[act](player);
      await player.ready();
      // A write takes a moment to reach another tab.
      await expect(async () => {
        const [one, other] = await Promise.all(players.map((each) => readStorage(each.page)));
        expect(new Map(one)).toEqual(new Map(other));
      }).toPass({ timeout: 5000 });
      for (const each of players) await check(each);
    }
  }

  const firstMoves = endings.map(({ recording }) =>
    JSON.stringify([recording.seed, recording.moves.slice(0, 3)]),
  );
  expect(new Set(firstMoves).size, 'A game ends at most once').toBe(endings.length);
  const firstTries = new Map(
    endings.toReversed().map(({ recording, outcome }) => [recording.seed, outcome.score]),
  );
  const records = new Map(await readStorage(page));
  for (const [seed, score] of firstTries)
    expect(records.get(`orbit-arcade//${seed.replaceAll(':', '/')}`)).toBe(score);
  const best = records.get('orbit-arcade//best/spaceman/topic-untimed-3') ?? 0;
  expect(best, 'Practice sets no best').toBe(Math.max(0, ...firstTries.values()));
  expect(endings.length).toBeGreaterThan(0);
  await page.goto(`${site.url}progress/`);
  await expect(played(page, 'Spaceman')).toHaveText(String(endings.length));
});
