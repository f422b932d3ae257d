// What a pupil gets from a list, in the games' own elements.
import { describe, expect, test } from 'vitest';
import { createDevice } from '../../../../test/device/device.js';

const host = (markup, device = createDevice()) => device.open('host/', { markup });
const spaceman = (attributes, device) => host(`<spaceman-game ${attributes}></spaceman-game>`, device);
const spelling = (attributes, device) => spaceman(`task="spell" ${attributes}`, device);
const nameOfWord = (player) => player.all('[part=word]')[0].getAttribute('aria-label');
const deviceWith = (voices) => Object.assign(createDevice(), { voices });

describe('guessing', () => {
  test.each([
    ['fr', 'Élève', 'elv'],
    ['es', 'niño', 'niño'],
    ['de', 'Größe', 'große'],
    ['el', 'σεισμός', 'σειμο'],
  ])('a list in %s is won by keyboard and by the keys on screen', async (language, word, letters) => {
    const player = await spaceman(`language="${language}" words="${word}"`);
    await player.start();
    await player.type(letters);
    expect(player.view).toMatchObject({ result: 'won', livesLeft: 5 });
    await player.start('Play again');
    for (const letter of letters) await player.press(letter === 'ß' ? letter : letter.toUpperCase());
    expect(nameOfWord(player)).toBe(word);
    expect(player.texts('[part=word]')[0].replaceAll(' ', '')).toBe(word);
  });

  test('marks and spaces show from the start', async () => {
    const player = await spaceman(`words="T-shirt o'clock"`);
    await player.start();
    expect(nameOfWord(player)).toMatch(/^blank, -, (blank, ){5}space, blank, ', blank/);
  });

  test.each([
    ['key', 'spaceman'],
    ['tile', 'wordfinder'],
  ])('each %s of %s is kept from translation, and is in the language of the words', async (part, game) => {
    const player = await host(`<${game}-game edition="es-1" seed="a"></${game}-game>`);
    await player.start();
    const marks = player
      .all(`[part~=${part}]`)
      .map((each) =>
        ['translate', 'lang'].map((name) => each.closest(`[${name}]`).getAttribute(name)).join(' '),
      );
    expect(new Set(marks)).toEqual(new Set(['no es']));
    await player.advance();
    await player.type('?');
    expect(player.texts('p[aria-live] [lang=es][translate=no]')).not.toEqual([]);
  });
});

describe('spelling', () => {
  test('where capitals count, a word that lacks its capital is not known', async () => {
    const player = await spelling('capitals="count" words="because, Monday"');
    await player.start();
    await player.finish((word) => new Set([word.toLowerCase(), word]));
    expect(player.text).toContain('1 of 2 known');
  });

  test.each(['beginner', 'expert'])(
    'a built-in %s word is clued by its meaning, and is not shown',
    async (difficulty) => {
      const player = await spelling(`cue="clue" difficulty="${difficulty}" seed="a"`);
      await player.start();
      expect(player.has('Your spelling')).toBe(true);
      const { clue } = player.view;
      expect(clue.split(' ').length).toBeGreaterThan(1);
      expect(player.texts('.stage')[0]).toContain(clue);
      expect(player.game.shadowRoot.innerHTML).not.toContain(await player.word());
    },
  );

  test.each([
    ['en-1', true],
    ['fr-1', false],
  ])('Settings offers a clue only for built-in words that have meanings: %s', async (edition, isOffered) => {
    const player = await spaceman(`edition="${edition}"`);
    await player.press('Settings');
    await player.press('Spell words');
    expect(player.has('Listen')).toBe(true);
    expect(player.has('Clue')).toBe(isOffered);
  });

  test('what is written when time runs out is handed in, and shows at the end of a one-word game', async () => {
    const player = await spelling('words="because" seconds="10"');
    await player.start();
    await player.write('becos');
    await player.device.wait(11_000);
    expect(player.texts('tr')).toContainEqual(expect.stringMatching(/^because.*becos/));
  });

  test('the Enter that confirms a composition checks nothing', async () => {
    const player = await spelling('words="moon"');
    await player.start();
    await player.write('mo');
    const field = player.field('Your spelling');
    const livesAfter = async (keyCode) => {
      const event = new player.window.KeyboardEvent('keydown', {
        key: 'Enter',
        keyCode,
        bubbles: true,
        composed: true,
      });
      // Outside a shadow root an event's target is the host, which happy-dom does not see to.
      field.dispatchEvent(Object.defineProperty(event, 'target', { value: player.game }));
      await player.device.settle();
      return player.view.livesLeft;
    };
    expect([await livesAfter(229), await livesAfter(13)]).toEqual([5, 4]);
  });
});

describe('listening', () => {
  test('with no voice for its language, a word is shown, and is marked as shown', async () => {
    const device = deviceWith({ Anna: 'de-DE' });
    const player = await spelling('cue="listen" words="peace"', device);
    await player.start();
    expect(player.has('Cover it')).toBe(true);
    await player.finish();
    expect(player.texts('td')).toContain('○ Shown');
    expect(device.spoken).toEqual([]);
  });

  test('the best voice speaks, and a person can hear and choose another, which is remembered', async () => {
    const device = deviceWith({ 'eSpeak German': 'de', 'Chrome OS Deutsch': 'de-DE', Anna: 'de-AT' });
    const first = await spelling('cue="listen" language="de" words="Mond"', device);
    await first.press('Settings');

    expect(first.picked('Voice')).toBe('Chrome OS Deutsch');
    await first.press('Try this voice');
    expect(device.spoken).toEqual(['Chrome OS Deutsch: 1, 2, 3, 4, 5']);
    await first.pick('Voice', 'Anna');
    expect(device.spoken.slice(1)).toEqual(['Anna: 1, 2, 3, 4, 5']);
    await first.reload();
    await first.start();
    expect(device.spoken.slice(2)).toEqual(['Anna: Mond']);
  });

  test.each([
    ['dog', 'Daniel: dog'],
    ['Le ________ aboie.', 'Amélie: Le chien aboie.'],
  ])('the clue "%s" is spoken whole, in its own language', async (clue, said) => {
    const device = deviceWith({ Amélie: 'fr-FR', Daniel: 'en-GB' });
    const player = await spelling(
      `cue="listen" language="fr" words='${JSON.stringify([{ word: 'chien', clue }])}'`,
      device,
    );
    await player.start();
    expect(device.spoken).toEqual(['Amélie: chien', said]);
  });
});

describe('a host’s script', () => {
  test("an element's view is the same object until the game changes", async () => {
    const player = await spaceman('words="moon"');
    await player.start();
    const { view } = player.game;
    await player.device.settle();
    expect(player.view).toBe(view);
    await player.type('m');
    expect(player.view).not.toBe(view);
  });

  test('restore() takes up a game from elsewhere, and refuses one that does not replay', async () => {
    const first = await spaceman('storage="none"');
    await first.start();
    await first.type((await first.word())[0]);
    const { recording, view } = first.game;
    const second = await spaceman('storage="none"');
    await expect(second.game.restore({ ...recording, moves: [[0, { type: 'next' }]] })).rejects.toThrow(
      /Move 1 is refused/,
    );
    await second.game.restore(recording);
    await second.device.settle();
    await second.press('Carry on');
    expect(second.view).toEqual(view);
  });
});
