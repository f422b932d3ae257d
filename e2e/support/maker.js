export const pasteBox = (page) => page.getByLabel('Type or paste your words');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const cell = (page, name) => page.getByRole('textbox', { name, exact: true });
export const output = (page, label) => page.getByRole('textbox', { name: new RegExp(`^${label}`) });

export async function addWords(page, text) {
  await pasteBox(page).fill(text);
  await button(page, 'Add these words').click();
  await page.getByText(/^Words added/).waitFor();
}
