import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import readXlsx from 'read-excel-file/node';

const game = await loadSpaceman();

/** A game of spelling, as far as `attemptsAt` has attempts for its words. */
function recordSpelling(options, seed, attemptsAt) {
  let state = game.start(options, seed);
  const moves = [];
  const act = (action) => {
    state = game.reduce(state, action, 0).state;
    moves.push([0, action]);
  };
  for (let attempts; state.phase === 'guessing' && (attempts = attemptsAt(state.entry.word));) {
    for (const text of attempts) act({ type: 'spell', text });
    if (state.phase === 'decided') act({ type: 'next' });
  }
  return { format: 1, game: game.id, edition: game.edition, options, seed, moves, elapsed: 0 };
}

/** A pupil joins a room over the API, and spells its list. */
export async function spellOverApi(arcade, room, name, attemptsAt) {
  const { options } = await arcade.call('GET', `rooms/${room}`);
  const { key } = await arcade.call('POST', 'players', null, { name, room });
  const recording = recordSpelling(options, name, attemptsAt);
  const { error } = await arcade.call('POST', `rooms/${room}/results`, key, { recording });
  if (error) throw new Error(error.message);
}

/** The rows of each sheet of the spreadsheet that a room's page gives, by the sheet's name. */
export async function downloadReport(page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the spreadsheet' }).click();
  const sheets = await readXlsx(await (await download).path());
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

export async function countPrintedPages(page) {
  const pdf = await page.pdf({ format: 'A4', preferCSSPageSize: true });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}
