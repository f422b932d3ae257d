import { expect, test } from '../support/test.js';

test('a meaning in Wordfinder opens in view, however far down its word is', async ({ open, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const player = await open('wordfinder');
  await player.set({ letters: 8, seed: 'a' });
  await player.start();
  await player.finish();
  await player.button('Missed words').click();
  const dialog = player.element.getByRole('dialog');
  await dialog.getByRole('button').last().click();
  await expect(dialog.getByText(/\(\w+\): /)).toBeInViewport({ ratio: 0.98 });
});
