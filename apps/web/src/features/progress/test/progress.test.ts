import { expect, test } from 'vitest';
import { createDevice, HOUR } from '../../../../test/device/device.js';

test('with nothing played, the page offers today’s puzzles', async () => {
  const tab = await createDevice().open('progress/');
  expect(tab.all('.figure')).toEqual([]);
  await tab.press('Play today’s puzzles');
  expect(tab.texts('.caption')[0]).toMatch(/^Daily/);
});

test('the summary counts a day on which any puzzle was played, and the history is behind it', async () => {
  const device = createDevice();
  const tab = await device.open('spaceman/#daily');
  await tab.play();
  await tab.goto('');
  await device.sleep(24 * HOUR);
  await tab.goto('patternlight/#daily');
  await tab.play();
  await tab.goto('progress/');
  expect(tab.texts('.overview .figure')).toEqual(['Days in a row 2', 'Most in a row 2', 'Games played 2']);
  expect(tab.texts('[aria-label=Spaceman] .figure')).toEqual([
    'Games played 1',
    'Days in a row 1',
    'Best 150',
  ]);
  expect(tab.all('table')).toEqual([]);

  await tab.press('History: Spaceman');
  await tab.reload();
  expect(tab.texts('tbody tr')[0]).toMatch(/\(daily\) 150 Watch replay$/);
});
