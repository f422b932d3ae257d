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

/** Calls the API of the site at `url`. A refusal is thrown. */
export async function callAt(url, method, path, key, body) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const response = await fetch(`${url}api/v1/${path}`, {
    method,
    headers,
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return response.status === 204 ? {} : response.json();
}

/** A pupil who has a key spells a room's list over the API. */
export function spellOverApi(url, key, { id, options }, seed, attemptsAt) {
  return callAt(url, 'POST', `rooms/${id}/results`, key, {
    recording: recordSpelling(options, seed, attemptsAt),
  });
}

/** Opens the report of the first room that a teacher's first page lists. */
export async function openReport(page) {
  await page.locator('.rooms a').first().click();
  await page.locator('room-report').waitFor();
}

/** The link for pupils to the first room that a teacher's first page lists. */
export async function linkToRoom(page) {
  await openReport(page);
  await page.getByText('Dates, groups and link').click();
  return page.getByRole('textbox', { name: 'Link to this work' }).inputValue();
}

const NAMES = 'Amira Ben Chloé Dmitri Efua Finn Gita Hugo Isla Jun Kofi Maximiliana'.split(' ');
const LISTS = {
  Comets: ['because', 'friend', 'island', 'people', 'through'],
  Rockets: ['said', 'they', 'were', 'come', 'some'],
};
const SLIPS = {
  because: 'becos',
  friend: 'freind',
  island: 'iland',
  through: 'thru',
  said: 'sed',
  were: 'wer',
  they: 'thay',
};

/** A class in mid-week, with two groups and a newcomer. */
export async function fillClass(url) {
  const made = await callAt(url, 'POST', 'classes', null, { title: 'Year 4', classList: NAMES });
  const asOwner = (method, path, body) => callAt(url, method, `classes/${made.id}/${path}`, made.key, body);
  const { cards } = await asOwner('GET', 'cards');
  const monday = new Date().setHours(-48, 0, 0, 0);
  for (const [place, [name, words]] of Object.entries(LISTS).entries()) {
    const { id } = await asOwner('POST', 'groups', { name });
    const shared = {
      game: 'spaceman',
      title: 'Week 12',
      groups: [id],
      opensAt: monday,
      closesAt: monday + 7 * 86_400_000,
    };
    const rooms = ['look', 'listen'].map((cue) => ({ ...shared, options: { task: 'spell', cue, words } }));
    const { ids } = await asOwner('POST', 'rooms', { rooms });
    for (const [index, pupil] of cards.slice(place * 6, place * 6 + 6).entries()) {
      await asOwner('PUT', `groups/${id}/pupils/${pupil.id}`);
      const { key } = await callAt(url, 'POST', 'cards', null, { card: pupil.card });
      const attemptsAt = (word) =>
        SLIPS[word] && words.indexOf(word) % (index + 1) === 0 ? [SLIPS[word], word] : [word];
      if (index < 5) await spellOverApi(url, key, { id: ids[0], ...rooms[0] }, pupil.name, attemptsAt);
    }
  }
  await asOwner('POST', 'sign-ins', { name: 'ben' });
  return { ...made, cards, asOwner };
}

/** The rows of each sheet of the spreadsheet that a button gives, by the sheet's name. */
export async function downloadReport(page, name = 'Download the spreadsheet') {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  const sheets = await readXlsx(await (await download).path());
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]));
}

export async function countPrintedPages(page) {
  const pdf = await page.pdf({ format: 'A4', preferCSSPageSize: true });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}
