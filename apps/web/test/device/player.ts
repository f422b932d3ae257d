// A user who can play the games. They know Spaceman's word only by replaying the recording.
import { replay } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { loadLexicon } from '@orbit-arcade/words';
import { expect } from 'vitest';
import { GAME_TAGS } from './page-window.js';
import { findAll, textOf } from './reading.js';
import { User } from './user.js';

const COLOURS = ['red', 'gold', 'green', 'blue'];
const LONGEST_GAME = 10 * 60_000;

export class Player extends User {
  get game() {
    return this.window.document.querySelector(GAME_TAGS.join());
  }

  get view() {
    return this.game.view;
  }

  /** The headings on the game's stage. */
  get headings() {
    return this.all('[part=stage]').flatMap((stage) =>
      findAll(stage, 'h1, h2, h3, [role=heading]').map(textOf),
    );
  }

  /** The details of the events of one name. */
  heard(name) {
    return this.events.filter((event) => event.name === name).map(({ detail }) => detail);
  }

  /** Opens the game's Settings for one choice. */
  async setUp(group, label) {
    await this.press('Settings');
    await this.choose(group, label);
    await this.press('Close');
  }

  /** Sets the game's properties, as a host does. */
  set(properties) {
    Object.assign(this.game, properties);
    return this.device.settle();
  }

  /** Sends keys to the game, with no drawing in between: the letters of a string, or a list of keys' names. */
  async type(keys) {
    const { game } = this;
    for (const key of keys) {
      const press = { key, bubbles: true, composed: true, cancelable: true };
      game.dispatchEvent(new this.window.KeyboardEvent('keydown', press));
    }
    await this.device.settle();
  }

  async start(label = 'Start') {
    await this.press(label);
    expect(this.controls).toContain('Pause');
  }

  /** Quits a game that has something to lose, which asks first. */
  async quit() {
    await this.press('Quit');
    await this.press(this.find('Quit', 'button', this.all('[role=alertdialog]')[0]));
  }

  async word() {
    const { recording } = this.game;
    return replay(await loadSpaceman(recording), recording).value.state.entry.word;
  }

  async winWord() {
    await this.type(new Set(await this.word()));
  }

  async loseWord() {
    const word = await this.word();
    await this.type([...'zqxjkvwyfbghmp'].filter((letter) => !word.includes(letter)).slice(0, 5));
  }

  async loseEveryWord() {
    while (this.view.phase !== 'over')
      await (this.view.phase === 'decided' ? this.press('Next word') : this.loseWord());
  }

  async rackWords() {
    return (await loadLexicon(this.game.recording)).solve(this.view.rack.join(''), 'common');
  }

  submit(word) {
    return this.type([...word, 'Enter']);
  }

  /** Writes in Spaceman's spelling task, which has a field of its own. */
  async write(text) {
    if (this.has('Cover it')) await this.press('Cover it');
    await (this.all('.tiles').length > 0 ? this.type(text) : this.fill('Your spelling', text));
  }

  async spell(word) {
    await this.write(word);
    await this.press(/^(Check|Next$|Finish$)/);
  }

  /** Waits for the player's turn at PatternLight, and gives the pads as they were announced. */
  async hear() {
    for (let waits = 0; this.view.phase !== 'repeating'; waits++) {
      expect(waits, 'The turn comes').toBeLessThan(30);
      await this.device.wait(1000);
      if (this.has('Go on')) await this.press('Go on');
    }
    const names = this.said.toLowerCase().match(new RegExp(COLOURS.join('|'), 'g'));
    return names.map((name) => COLOURS.indexOf(name));
  }

  /** What the game last told a screen reader. */
  get said() {
    return this.game.shadowRoot.querySelector('p[aria-live]').textContent.trim();
  }

  async climb(levels) {
    for (let level = 0; level < levels; level++)
      await this.type((await this.hear()).map((pad) => `${pad + 1}`));
  }

  async miss() {
    await this.type(`${(((await this.hear())[0] + 1) % 4) + 1}`);
  }

  /** Makes a little progress. */
  async advance() {
    if (this.game.localName === 'spaceman-game') await this.type((await this.word())[0]);
    else if (this.game.localName === 'wordfinder-game') await this.submit((await this.rackWords())[0]);
    else await this.climb(1);
  }

  /** Plays to the end. Where words are to be spelt, `attemptsAt` gives the ways in which each is written. */
  async finish(attemptsAt = (word) => [word]) {
    for (let turns = 0; this.view.phase !== 'over'; turns++) {
      expect(turns, 'The game ends').toBeLessThan(30);
      if (this.view.slots?.length > 0) for (const word of await this.rackWords()) await this.submit(word);
      else if (this.game.localName === 'wordfinder-game') await this.device.sleep(LONGEST_GAME);
      else if (this.game.localName === 'patternlight-game') await this.miss();
      else if (this.view.phase === 'decided') await this.press('Next word');
      else if (this.view.spelling) for (const text of attemptsAt(await this.word())) await this.spell(text);
      else await this.winWord();
    }
  }

  /** Starts a game, and plays it to its end. */
  async play(label = 'Start') {
    await this.start(label);
    await this.finish();
  }

  /** Opens the result, and gives the message that challenges a friend. */
  async share() {
    await this.press(/^Share/);
    const { value } = this.field('Challenge a friend');
    await this.press('Close');
    return value;
  }

  /** A game's "Games played" figure on the progress page. */
  played(title) {
    const section = this.all('section').find(
      (each) => each.querySelector('h2')?.textContent.trim() === title,
    );
    return Number(section?.querySelector('.counter').textContent ?? 0);
  }
}
