import { Player } from './player.js';
import { serveArcade } from './servers.js';
import { test as base, expect } from './test.js';

/** Tests with a real server. `settings` is its environment. */
export const test = base.extend({
  settings: [{}, { option: true }],
  async arcade({ site, settings }, use) {
    const arcade = await serveArcade({ ALLOWED_ORIGINS: site.url, ...settings });
    arcade.call = async (method, path, key, body) => {
      const headers = key ? { Authorization: `Bearer ${key}` } : {};
      const response = await fetch(`${arcade.url}api/v1/${path}`, {
        method,
        headers,
        body: body && JSON.stringify(body),
      });
      return response.status === 204 ? {} : response.json();
    };
    await use(arcade);
    await arcade.close();
  },
});

export const dealt = (player) =>
  expect.poll(() => player.element.evaluate(({ nextSeed }) => nextSeed)).toBeTruthy();

/** Opens Spaceman, and chooses streaks, which are ranked. */
export async function openStreaks(page, url) {
  await page.goto(`${url}spaceman/`);
  const player = new Player(page, 'spaceman');
  await player.button('Settings').click();
  await player.choose('Words in a game', 'Until I lose');
  await player.button('Close').click();
  await dealt(player);
  return player;
}

export async function openScoreboard(page) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Scoreboard', exact: true }).click();
}

export async function joinHere(page, name) {
  await page.getByLabel('Nickname').fill(name);
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await expect(page.getByText('You have joined')).toBeVisible();
}

export async function join(page, url, name) {
  const player = await openStreaks(page, url);
  await openScoreboard(page);
  await joinHere(page, name);
  await page.getByRole('link', { name: 'Play Spaceman' }).click();
  await dealt(player);
  return player;
}

/** A streak of one word, for 50. */
export async function playStreak(player, label = 'Start') {
  await player.start(label);
  await player.winWord();
  await player.button('Next word').press('Enter');
  await player.loseWord();
}
