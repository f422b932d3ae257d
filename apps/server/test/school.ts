import { openArcade, recordSpelling } from './arcade.js';

export const DAY = 86_400_000;
export const SPELLING = { task: 'spell', words: ['the', { word: 'friend', clue: 'A pal' }, 'because'] };
export const perfect = (word) => [word];
export const slipping = (slips) => (word) => [...(slips[word] ?? []), word];

/** A class with one room of spelling, on a server that the test has. `ids` and `cards` are by name. */
export async function addClass(arcade, classList = ['Ann', 'Bo', 'Cy'], options = SPELLING) {
  const { call, clock } = arcade;
  const made = await call('POST /classes', null, { title: 'Year 4', classList });
  const base = `/classes/${made.id}`;
  const asOwner = (method, path = '', body = undefined) => call(`${method} ${base}${path}`, made.key, body);
  const setWork = async (...rooms) =>
    (
      await asOwner('POST', '/rooms', {
        rooms: rooms.map((room) => ({ game: 'spaceman', options: SPELLING, ...room })),
      })
    ).ids;
  const [room] = await setWork({ options });
  const { cards } = await asOwner('GET', '/cards');
  const byName = (field) => Object.fromEntries(cards.map((each) => [each.name, each[field]]));
  const signIn = (body) => call(`POST ${base}/sign-ins`, null, body);

  function send(route, key, seed, attemptsAt, where = {}) {
    clock.now += 1000;
    const [method, path] = route.split(' ');
    const recording = recordSpelling(where.options ?? options, seed, attemptsAt);
    return call(`${method} /rooms/${where.room ?? room}${path}`, key, { recording });
  }

  const school = {
    ...arcade,
    ...made,
    base,
    room,
    asOwner,
    setWork,
    signIn,
    ids: byName('id'),
    cards: byName('card'),
    byCard: async (name) => (await call('POST /cards', null, { card: school.cards[name] })).key,
    async byPicking(name) {
      await asOwner('POST', '/door');
      const { key } = await signIn({ pupil: school.ids[name] });
      await asOwner('DELETE', '/door');
      return key;
    },
    finish: (key, seed, attemptsAt = perfect, where = undefined) =>
      send('POST /results', key, seed, attemptsAt, where),
    stopAfter: (key, seed, words, attemptsAt = perfect) =>
      send('PUT /progress', key, seed, (word, round) => round <= words && attemptsAt(word)),
    workOf: (key) => call(`GET ${base}/work`, key),
    names: async () =>
      (await asOwner('GET')).pupils.map(({ name, isNewcomer }) => (isNewcomer ? `${name}?` : name)),
    games: async (query = '') => (await asOwner('GET', `/games${query}`)).games,
    /** Each pupil's row of a report: their name, and then for each word that they have tried its grade and what they wrote. */
    async report(id = room, tries = 'first') {
      const { words, pupils } = await call(`GET /rooms/${id}/report?tries=${tries}`, made.key);
      return pupils.map(({ name, marks }) =>
        [
          name,
          ...marks
            .flatMap((mark, place) => (mark ? `${words[place].word} ${mark.grade} ${mark.wrote}` : []))
            .sort(),
        ].join(' | '),
      );
    },
  };
  return school;
}

export async function openSchool(
  kind,
  { classList = undefined, options = undefined, environment = undefined } = {},
) {
  return addClass(await openArcade(kind, environment), classList, options);
}
