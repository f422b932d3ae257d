import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

export const pasteBox = (page) => page.getByLabel('Type or paste your words');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const cell = (page, name) => page.getByRole('textbox', { name, exact: true });
export const output = (page, label) => page.getByRole('textbox', { name: new RegExp(`^${label}`) });

export const goTo = (page, tab) => page.getByRole('tab', { name: tab }).click();

/** Goes to the last step, and chooses a way to share. */
export async function shareBy(page, method) {
  await goTo(page, 'Share');
  await page.getByRole('radio', { name: method }).check();
}

export async function addWords(page, text) {
  await pasteBox(page).fill(text);
  await button(page, 'Add these words').click();
  await page.getByText(/^Words added/).waitFor();
}

/** Presses a button that downloads a file, and saves that under its own name. */
export async function downloadFrom(page, name, folder) {
  if (!(await page.getByRole('button', { name }).isVisible()))
    await page.locator('game-downloads summary').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Opens the maker at a game with these options, ready to be shared. */
export async function openMaker(page, siteUrl, game, options, title = '') {
  const packed = deflateSync(JSON.stringify({ title, options })).toString('base64url');
  await page.goto(`${siteUrl}make/#${game}=1.${packed}`);
  await goTo(page, 'Share');
}
