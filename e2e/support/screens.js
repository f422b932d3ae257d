// The main screens, each with the steps that lead to it. They need a page with a fake clock, and a site with a scoreboard.
import { readFileSync } from 'node:fs';
import { loadDaily } from '@orbit-arcade/spaceman-core';
import { fillClass, openReport } from './class.js';
import { addWords, goTo } from './maker.js';
import { GAMES, Player } from './player.js';
import { friendsGame, pack } from './progress.js';
import { giveVoices } from './voices.js';
import { ROOT } from './servers.js';

export const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 720],
];

const DAY = 86_400_000;
const WORDS = ['because', 'friend', 'island - land with water all round it', 'knight', 'people', 'through'];
const NICKNAMES = ['Comet', 'Nova', 'Orbiter', 'Pluto', 'Rocket Fox', 'Stardust', 'Vega'];

const visit = (page, url) => page.goto(url, { waitUntil: 'networkidle' });

/** A day in the calendar of dailies. */
const inMarch = (page) => page.clock.setSystemTime(new Date(2027, 2, 13, 12));

/** Imports a month of play, which ends with the first of today's puzzles. */
async function bringHistory(page, url) {
  const sample = JSON.parse(readFileSync(`${ROOT}/apps/web/test/samples/export-1.json`));
  const games = GAMES.flatMap((id) => {
    const { mode, score: best } = sample.bests.find(({ game }) => game === id);
    return Array.from({ length: 20 }, (_, day) => ({
      id: `${id}${day}`,
      game: id,
      mode,
      kind: 'free',
      score: Math.round(best * (0.4 + day / 50 + ((day * 7) % 5) / 25)),
      at: Date.now() - (20 - day) * DAY,
    }));
  });
  const dailies = [0, 1, 2, 3, 5, 6, 9].flatMap((ago) =>
    GAMES.slice(0, 1 + (ago % 3)).map((game, place) => ({
      game,
      date: new Date(Date.now() - ago * DAY).toLocaleDateString('sv'),
      result: [120, 34, 7][place],
    })),
  );
  const buffer = Buffer.from(JSON.stringify({ ...sample, games, dailies }));
  await visit(page, `${url}progress/#data`);
  await page.getByLabel('Import').setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await page.getByText('Games added').waitFor();
}

const callerOf = (url) => async (method, path, body, key) => {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const response = await fetch(`${url}api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
  return response.status === 204 ? undefined : response.json();
};

/** A club of three who have played today's Spaceman. It gives the link that joins it. */
async function fillClub(url) {
  const call = callerOf(url);
  const date = new Date().toLocaleDateString('sv');
  let link;
  for (const [wins, name] of NICKNAMES.slice(0, 3).entries()) {
    const { key } = await call('POST', 'players', { name });
    if (link) await call('PUT', `club-links/${link}/member`, undefined, key);
    else
      ({ link } = await call(
        'GET',
        `clubs/${(await call('POST', 'clubs', { name: 'Sunday lunch' }, key)).id}?date=${date}`,
        undefined,
        key,
      ));
    const { options, seed, edition } = await loadDaily(date);
    const recording = JSON.stringify(await friendsGame(options, seed, wins + 1, edition));
    const entry = {
      type: 'game',
      id: 'daily',
      game: 'spaceman',
      mode: 'any',
      score: 0,
      at: 0,
      kind: 'daily',
      recording,
    };
    await call('POST', 'me/history', { entries: [entry] }, key);
  }
  return `${url}club/#join=${link}`;
}

async function fillBoard(url) {
  const call = callerOf(url);
  for (const name of NICKNAMES) {
    const [{ key }, { id, seed }] = [
      await call('POST', 'players', { name }),
      await call('POST', 'tickets', {}),
    ];
    await call('PUT', `tickets/${id}`, { recording: await friendsGame({ rounds: 'streak' }, seed, 5) }, key);
  }
}

async function open(page, url, game, options = {}, fragment = '') {
  await visit(page, `${url}${game}/${fragment}`);
  const player = new Player(page, game);
  await player.set({ ...(!fragment && { seed: 'screens' }), ...options });
  await player.ready();
  return player;
}

const MID_GAME = {
  async spaceman(player) {
    await player.page.keyboard.type(`${(await player.word()).slice(0, 2)}zq`);
  },
  async wordfinder(player) {
    const words = await player.rackWords();
    for (const word of words.slice(0, 4)) await player.submit(word);
    await player.page.keyboard.type(words[4].slice(0, 3));
  },
  async patternlight(player) {
    await player.climb(3);
    await player.hear();
  },
};

/** Lets the notices pass. */
async function rest(page) {
  for (let turn = 0; turn < 3; turn++) await page.clock.runFor(1900);
}

function screensOf(game) {
  async function play(page, url, fragment) {
    const player = await open(page, url, game, {}, fragment);
    await player.start();
    await MID_GAME[game](player);
    await rest(page);
    return player;
  }
  async function finish(page, url, fragment) {
    await (await play(page, url, fragment)).finish();
    await rest(page);
  }
  return Object.entries({
    start: (page, url) => open(page, url, game),
    help: async (page, url) => (await play(page, url)).button('How to play').click(),
    play,
    results: finish,
    'daily-play': (page, url) => inMarch(page).then(() => play(page, url, '#daily')),
    'daily-results': (page, url) => inMarch(page).then(() => finish(page, url, '#daily')),
    async 'daily-share'(page, url) {
      await inMarch(page);
      await finish(page, url, '#daily');
      await page.getByRole('button', { name: 'Share', exact: true }).click();
      await page.getByLabel('Your result, to share', { exact: true }).waitFor();
    },
  }).map(([name, reach]) => [`${game}-${name}`, reach]);
}

async function spell(page, url) {
  const player = await open(page, url, 'spaceman', {
    task: 'spell',
    words: 'because, friend, island, knight, people',
  });
  await player.start();
  await player.submit('frend');
  return player;
}

/** A parent's first visit, as far as the start of their child's first list. */
export async function pickYear(page, url, age) {
  await giveVoices(page, [{ name: 'Daniel', lang: 'en-GB', localService: true }]);
  await visit(page, url);
  await page.getByRole('link', { name: 'Spelling practice' }).click();
  await page.getByLabel('British lists').check();
  await page.getByRole('button', { name: age }).click();
  await page.waitForURL(/#course=/, { waitUntil: 'networkidle' });
  const player = new Player(page, 'spaceman');
  await player.ready();
  return player;
}

/** An early reader's first word, after these steps: keys to press, or else letters. */
async function withTiles(page, url, stepsFor) {
  const player = await pickYear(page, url, 'Age 6 to 7');
  await player.start();
  for (const step of stepsFor(await player.word())) {
    await rest(page);
    await (step === 'Enter' ? page.keyboard.press(step) : page.keyboard.type(step));
  }
  await rest(page);
}

/** A child's page, on the day after a list in which they missed every other word. */
async function learnAgain(page, url) {
  const player = await pickYear(page, url, 'Age 8 to 9');
  await page.goto(page.url().replace('.practise.', '.test.'));
  await player.start();
  for (let view; (view = await player.view()).phase !== 'over';)
    await player.submit(view.round % 2 ? await player.word() : 'x');
  await page.clock.fastForward(DAY);
  await visit(page, `${url}learn/`);
}

async function takeTest(page, url, attempts) {
  await giveVoices(page, [{ name: 'Daniel', lang: 'en-GB', localService: true }]);
  const words = [{ word: 'knight', clue: 'The knight rode to the castle.' }, 'friend', 'island'];
  const player = await open(page, url, 'spaceman', { task: 'test', cue: 'listen', order: 'listed', words });
  await player.start();
  for (const attempt of attempts) await player.submit(attempt);
  await rest(page);
}

async function makeList(page, url, step) {
  await visit(page, `${url}make/`);
  await addWords(page, WORDS.join('\n'));
  await goTo(page, step);
  await rest(page);
  await page.waitForLoadState('networkidle');
}

/** Opens a teacher's first page, and follows these links. */
async function teach(page, url, ...links) {
  const { id, key } = await fillClass(url);
  await visit(page, `${url}room/#owner=${id}.${key}`);
  for (const name of links) await page.getByRole('link', { name, exact: true }).first().click();
  await page.reload({ waitUntil: 'networkidle' });
}

export const SCREENS = {
  'home-new': visit,
  async 'home-returning'(page, url) {
    await bringHistory(page, url);
    await visit(page, url);
  },
  async dailies(page, url) {
    await bringHistory(page, url);
    await visit(page, `${url}daily/`);
  },
  ...Object.fromEntries(GAMES.flatMap(screensOf)),
  async 'wordfinder-start-again'(page, url) {
    await (await open(page, url, 'wordfinder')).button('Close').click();
  },
  'spelling-play': spell,
  async 'spelling-results'(page, url) {
    const player = await spell(page, url);
    while ((await player.view()).phase !== 'over') {
      await player.submit(await player.word());
      await rest(page);
      if ((await player.view()).phase === 'decided') await player.button('Next word').click();
    }
  },
  'test-play': (page, url) => takeTest(page, url, []),
  'test-results': (page, url) => takeTest(page, url, ['knight', 'frend', 'island']),
  'learn-new': (page, url) => visit(page, `${url}learn/`),
  'learn-child': learnAgain,
  'home-review': (page, url) => learnAgain(page, url).then(() => visit(page, url)),
  'tiles-start': (page, url) => pickYear(page, url, 'Age 6 to 7'),
  'tiles-look': (page, url) => withTiles(page, url, () => []),
  'tiles-build': (page, url) => withTiles(page, url, (word) => ['Enter', word.slice(0, 2)]),
  'tiles-slip': (page, url) => withTiles(page, url, (word) => ['Enter', word.slice(1) + word[0], 'Enter']),
  'tiles-won': (page, url) => withTiles(page, url, (word) => ['Enter', word, 'Enter']),
  paper: (page, url) =>
    visit(
      page,
      `${url}paper/#spaceman=${pack({ title: 'Week 3', options: { words: ['because', 'friend', 'island'] } })}`,
    ),
  async 'patternlight-miss'(page, url) {
    const player = await open(page, url, 'patternlight', { goal: 'train' });
    await player.start();
    await player.climb(2);
    await player.miss();
    await rest(page);
  },
  async ghost(page, url) {
    const recording = await friendsGame({ rounds: 3 }, 'race', 1);
    const player = await open(page, url, 'spaceman', {}, `#challenge=${pack(recording)}`);
    await player.start();
    await MID_GAME.spaceman(player);
    await rest(page);
  },
  'club-new': (page, url) => visit(page, `${url}club/`),
  async club(page, url) {
    await visit(page, await fillClub(url));
    await page.getByLabel('Your nickname').fill('Gran');
    await page.getByRole('button', { name: 'Join the club' }).click();
    await page.locator('club-page').waitFor();
    const club = page.url();
    const player = await open(page, url, 'spaceman', {}, '#daily');
    await player.start();
    await player.finish();
    await visit(page, club);
    await page.getByRole('link', { name: 'Watch replay: Gran' }).waitFor();
  },
  async menu(page, url) {
    await (await open(page, url, 'spaceman')).button('Menu').click();
  },
  async settings(page, url) {
    await (await open(page, url, 'spaceman')).button('Settings').click();
  },
  async scoreboard(page, url) {
    await fillBoard(url);
    await visit(page, `${url}scoreboard/`);
  },
  credits: (page, url) => visit(page, `${url}credits/`),
  'progress-new': (page, url) => visit(page, `${url}progress/`),
  async 'progress-returning'(page, url) {
    await bringHistory(page, url);
    await visit(page, `${url}progress/`);
  },
  async 'progress-history'(page, url) {
    await bringHistory(page, url);
    await goTo(page, 'History');
  },
  'maker-new': (page, url) => visit(page, `${url}make/`),
  'maker-words': (page, url) => makeList(page, url, 'Words'),
  'maker-activity': (page, url) => makeList(page, url, 'Activity'),
  'maker-share': (page, url) => makeList(page, url, 'Share'),
  'class-new': (page, url) => visit(page, `${url}room/`),
  'class-today': (page, url) => teach(page, url),
  'class-work': (page, url) => teach(page, url, 'Work'),
  'class-set-work': (page, url) => teach(page, url, 'Set work'),
  'class-report': (page, url) =>
    teach(page, url)
      .then(() => openReport(page))
      .then(() => page.locator('.grid').waitFor()),
  'class-pupils': (page, url) => teach(page, url, 'Pupils'),
  'class-pupil': (page, url) => teach(page, url, 'Amira'),
  'class-cards': (page, url) => teach(page, url, 'Pupils', 'Print the cards'),
  'class-settings': (page, url) => teach(page, url, 'Settings'),
  'class-projector': (page, url) => teach(page, url, 'Show on the projector'),
  async 'class-door'(page, url) {
    const { id, asOwner } = await fillClass(url);
    await asOwner('POST', 'door');
    await visit(page, `${url}class/#class=${id}`);
  },
  'class-sign-in': async (page, url) => visit(page, `${url}class/#class=${(await fillClass(url)).id}`),
  'class-my-work': async (page, url) =>
    visit(page, `${url}class/#card=${(await fillClass(url)).cards[0].card}`),
};
