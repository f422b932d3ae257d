import { replay } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { expect } from 'vitest';
import { control, controls, drawn, fill, press, show, until } from './dom.js';

/** Plays a game's element by its keys and buttons. It knows Spaceman's word only by replaying the recording. */
export class Player {
  constructor(element) {
    this.element = element;
    this.root = element.shadowRoot;
  }

  press = (name) => press(name, this.root);

  async start(label = 'Start') {
    await until(() => expect(this.element.options).toBeTruthy());
    await this.press(label);
    await control('Pause', this.root);
  }

  async type(keys) {
    for (const key of keys) {
      this.element.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));
      await drawn();
    }
  }

  async word() {
    const { recording } = this.element;
    return replay(await loadSpaceman(recording), recording).value.state.entry.word;
  }

  async winWord() {
    await this.type(new Set(await this.word()));
  }

  async write(text) {
    const next = await control(/^(Cover it|Your spelling)$/, this.root);
    if (next.matches('button')) await this.press('Cover it');
    await fill('Your spelling', text, this.root);
  }

  /** Plays Spaceman to the end. It guesses every word, or else spells each in the ways that `attemptsAt` gives. */
  async finish(attemptsAt = (word) => [word]) {
    for (let view; (view = this.element.view).phase !== 'over';) {
      if (view.phase === 'decided') await this.press('Next word');
      else if (view.spelling) await this.#spell(attemptsAt(await this.word()));
      else await this.winWord();
      expect(this.element.view).not.toBe(view);
    }
  }

  async #spell(attempts) {
    for (const text of attempts) {
      await this.write(text);
      await this.press('Check');
    }
  }

  has = (name) => controls(name, this.root).length > 0;
}

/** Puts a game's tag on the page. Its script must have been imported. */
export function showTag(markup) {
  const holder = show(document.createElement('div'));
  holder.innerHTML = markup;
  return new Player(holder.querySelector('spaceman-game, wordfinder-game, patternlight-game'));
}
