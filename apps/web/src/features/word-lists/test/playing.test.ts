// What a pupil gets from a list, in the games' own elements.
import { control, drawn, pick, textOf, textsOf, until, useFakeClock } from '../../../../test/dom.js';
import '@orbit-arcade/elements/spaceman';
import '@orbit-arcade/elements/wordfinder';
import { loadLexicon } from '@orbit-arcade/words';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { showTag } from '../../../../test/dom-player.js';

const spaceman = (attributes) => showTag(`<spaceman-game ${attributes}></spaceman-game>`);
const spelling = (attributes) => spaceman(`task="spell" ${attributes}`);
const nameOfWord = ({ root }) => root.querySelector('[part=word]').getAttribute('aria-label');

/** Gives the device these voices, and gives a list of what they are asked to say. */
function giveVoices(languages) {
  const spoken = [];
  const voices = Object.entries(languages).map(([name, lang]) => ({
    name,
    voiceURI: name,
    lang,
    localService: true,
    default: false,
  }));
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  vi.stubGlobal(
    'speechSynthesis',
    Object.assign(new EventTarget(), {
      getVoices: () => voices,
      speak: ({ text, voice }) => spoken.push(`${voice.name}: ${text}`),
      cancel: () => undefined,
    }),
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  return spoken;
}

describe('guessing', () => {
  test.each([
    ['fr', 'Élève', 'elv'],
    ['es', 'niño', 'niño'],
    ['de', 'Größe', 'große'],
    ['el', 'σεισμός', 'σειμο'],
  ])('a list in %s is won by keyboard and by the keys on screen', async (language, word, letters) => {
    const player = spaceman(`language="${language}" words="${word}"`);
    await player.start();
    await player.type(letters);
    expect(player.element.view).toMatchObject({ result: 'won', livesLeft: 5 });
    await player.start('Play again');
    for (const letter of letters) await player.press(letter === 'ß' ? letter : letter.toUpperCase());
    expect(nameOfWord(player)).toBe(word);
    expect(textOf(player.root.querySelector('[part=word]')).replaceAll(' ', '')).toBe(word);
  });

  test('marks and spaces show from the start', async () => {
    const player = spaceman(`words="T-shirt o'clock"`);
    await player.start();
    expect(nameOfWord(player)).toMatch(/^blank, -, (blank, ){5}space, blank, ', blank/);
  });

  test.each([
    ['key', 'spaceman'],
    ['tile', 'wordfinder'],
  ])('each %s of %s is kept from translation, and is in the language of the words', async (part, game) => {
    const player = showTag(`<${game}-game edition="es-1" seed="a"></${game}-game>`);
    await player.start();
    const marks = [...player.root.querySelectorAll(`[part~=${part}]`)].map((each) =>
      ['translate', 'lang'].map((name) => each.closest(`[${name}]`).getAttribute(name)).join(' '),
    );
    expect(new Set(marks)).toEqual(new Set(['no es']));
    const { recording, view } = player.element;
    if (game === 'spaceman') await player.type((await player.word())[0]);
    else
      await player.type([...(await loadLexicon(recording)).solve(view.rack.join(''), 'common')[0], 'Enter']);
    await player.type('?');
    await until(() => expect(textsOf('p[aria-live] [lang=es][translate=no]', player.root)).not.toEqual([]));
  });
});

describe('spelling', () => {
  test('where capitals count, a word that lacks its capital is not known', async () => {
    const player = spelling('capitals="count" words="because, Monday"');
    await player.start();
    await player.finish((word) => new Set([word.toLowerCase(), word]));
    expect(textOf(player.root)).toContain('1 of 2 known');
  });

  test.each(['beginner', 'expert'])(
    'a built-in %s word is clued by its meaning, and is not shown',
    async (difficulty) => {
      const player = spelling(`cue="clue" difficulty="${difficulty}" seed="a"`);
      await player.start();
      await control('Your spelling', player.root);
      const { clue } = player.element.view;
      expect(clue.split(' ').length).toBeGreaterThan(1);
      expect(textOf(player.root.querySelector('.stage'))).toContain(clue);
      expect(player.root.innerHTML).not.toContain(await player.word());
    },
  );

  test.each([
    ['en-1', true],
    ['fr-1', false],
  ])('Settings offers a clue only for built-in words that have meanings: %s', async (edition, isOffered) => {
    const player = spaceman(`edition="${edition}"`);
    await until(() => expect(player.element.options).toBeTruthy());
    await player.press('Settings');
    await player.press('Spell words');
    await control('Listen', player.root);
    expect(player.has('Clue')).toBe(isOffered);
  });

  test('what is written when time runs out is handed in, and shows at the end of a one-word game', async () => {
    useFakeClock();
    const player = spelling('words="because" seconds="10"');
    await player.start();
    await player.write('becos');
    await vi.advanceTimersByTimeAsync(11_000);
    await until(() =>
      expect(textsOf('tr', player.root)).toContainEqual(expect.stringMatching(/^because.*becos/)),
    );
  });

  test('the Enter that confirms a composition checks nothing', async () => {
    const player = spelling('words="moon"');
    await player.start();
    await player.write('mo');
    const field = await control('Your spelling', player.root);
    const livesAfter = async (keyCode) => {
      const event = new KeyboardEvent('keydown', { key: 'Enter', keyCode, bubbles: true, composed: true });
      // Outside a shadow root an event's target is the host, which happy-dom does not see to.
      field.dispatchEvent(Object.defineProperty(event, 'target', { value: player.element }));
      await drawn();
      return player.element.view.livesLeft;
    };
    expect([await livesAfter(229), await livesAfter(13)]).toEqual([5, 4]);
  });
});

describe('listening', () => {
  test('with no voice for its language, a word is shown, and is marked as shown', async () => {
    const spoken = giveVoices({ Anna: 'de-DE' });
    const player = spelling('cue="listen" words="peace"');
    await player.start();
    await control('Cover it', player.root);
    await player.finish();
    expect(textsOf('td', player.root)).toContain('○ Shown');
    expect(spoken).toEqual([]);
  });

  test('the best voice speaks, and a person can hear and choose another, which is remembered', async () => {
    const spoken = giveVoices({ 'eSpeak German': 'de', 'Chrome OS Deutsch': 'de-DE', Anna: 'de-AT' });
    const first = spelling('cue="listen" language="de" words="Mond"');
    await until(() => expect(first.element.options).toBeTruthy());
    await first.press('Settings');
    const menu = await control('Voice', first.root);
    expect(menu.value).toBe('Chrome OS Deutsch');
    menu.closest('fieldset').querySelector('button').click();
    await until(() => expect(spoken).toEqual(['Chrome OS Deutsch: 1, 2, 3, 4, 5']));
    await pick('Voice', 'Anna', first.root);
    await until(() => expect(spoken.slice(1)).toEqual(['Anna: 1, 2, 3, 4, 5']));
    first.element.remove();
    await spelling('cue="listen" language="de" words="Mond"').start();
    await until(() => expect(spoken.slice(2)).toEqual(['Anna: Mond']));
  });

  test.each([
    ['dog', 'Daniel: dog'],
    ['Le ________ aboie.', 'Amélie: Le chien aboie.'],
  ])('the clue "%s" is spoken whole, in its own language', async (clue, said) => {
    const spoken = giveVoices({ Amélie: 'fr-FR', Daniel: 'en-GB' });
    const player = spelling(
      `cue="listen" language="fr" words='${JSON.stringify([{ word: 'chien', clue }])}'`,
    );
    await player.start();
    await until(() => expect(spoken).toEqual(['Amélie: chien', said]));
  });
});

describe('a host’s script', () => {
  test("an element's view is the same object until the game changes", async () => {
    const player = spaceman('words="moon"');
    await player.start();
    const { view } = player.element;
    await drawn();
    expect(player.element.view).toBe(view);
    await player.type('m');
    expect(player.element.view).not.toBe(view);
  });

  test('restore() takes up a game from elsewhere, and refuses one that does not replay', async () => {
    const first = spaceman('storage="none"');
    await first.start();
    await first.type((await first.word())[0]);
    const { recording, view } = first.element;
    const { element, press } = spaceman('storage="none"');
    await expect(element.restore({ ...recording, moves: [[0, { type: 'next' }]] })).rejects.toThrow(
      /Move 1 is refused/,
    );
    await element.restore(recording);
    await press('Resume');
    expect(element.view).toEqual(view);
  });
});
