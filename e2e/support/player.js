import { replay } from '@orbit-arcade/game-kit';
import { loadSpaceman } from '@orbit-arcade/spaceman-core';
import { loadLexicon } from '@orbit-arcade/words';
import { expect } from '@playwright/test';

export const GAMES = ['spaceman', 'wordfinder', 'patternlight'];

/** Plays one game's element as a person does. It knows Spaceman's word only by replaying the recording. */
export class Player {
  constructor(page, game, scope = page) {
    this.page = page;
    this.game = game;
    this.element = scope.locator(`${game}-game`).first();
  }

  /** Gives what an English label is in the game's language. */
  translate = (label) => label;
  button = (name) => this.element.getByRole('button', { name: this.translate(name), exact: true });
  view = () => this.element.evaluate((element) => element.view);
  recording = () => this.element.evaluate((element) => element.recording);
  said = () => this.element.locator('p[aria-live]');
  set = (properties) =>
    this.element.evaluate((element, given) => void Object.assign(element, given), properties);
  ready = () => expect.poll(() => this.element.evaluate((element) => !!element.options)).toBe(true);

  /** Collects the element's events from now on. Call the result to read them. */
  async listen(names = ['start', 'move', 'end', 'quit', 'error', 'notice']) {
    const heard = await this.element.evaluateHandle((element, wanted) => {
      const list = [];
      for (const name of wanted) {
        element.addEventListener(`game-${name}`, ({ detail }) => list.push({ name, detail }));
      }
      return list;
    }, names);
    return async (name) => (await heard.jsonValue()).filter((event) => !name || event.name === name);
  }

  async start(label = 'Start') {
    await this.ready();
    await this.button(label).click();
    await expect(this.button('Pause')).toBeVisible();
  }

  /** On a narrow screen, Quit is on the pause card. */
  async pressQuit() {
    if (!(await this.button('Quit').isVisible())) await this.button('Pause').click();
    await this.button('Quit').click();
  }

  /** Quits a game that has something to lose, which asks first. */
  async quit() {
    await this.pressQuit();
    await this.element.getByRole('alertdialog').getByRole('button', { name: 'Quit' }).click();
  }

  async choose(group, label) {
    await this.element
      .getByRole('group', { name: group })
      .getByRole('radio', { name: label, exact: true })
      .click();
  }

  async word() {
    const recording = await this.recording();
    return replay(await loadSpaceman(recording), recording).value.state.entry.word;
  }

  async winWord() {
    await this.page.keyboard.type(
      [...new Set((await this.word()).normalize('NFD').replace(/\p{M}/gu, ''))].join(''),
    );
  }

  async loseWord() {
    const word = await this.word();
    await this.page.keyboard.type(
      [...'zqxjkvwyfbghmp']
        .filter((letter) => !word.includes(letter))
        .slice(0, 5)
        .join(''),
    );
  }

  async loseEveryWord() {
    for (let view; (view = await this.view()).phase !== 'over';) {
      if (view.phase === 'decided') await this.button('Next word').click();
      else await this.loseWord();
    }
  }

  async rackWords() {
    return (await loadLexicon(await this.recording())).solve((await this.view()).rack.join(''), 'common');
  }

  async submit(word) {
    await this.page.keyboard.type(word);
    await this.page.keyboard.press('Enter');
  }

  /** Moves a fake clock on until it is the player's turn, and returns the sequence as it was announced. */
  async hear() {
    while ((await this.view()).phase !== 'repeating') {
      await this.page.clock.runFor(1000);
      if (await this.button('Go on').isVisible()) await this.page.keyboard.press('Enter');
    }
    const colours = ['Red', 'Gold', 'Green', 'Blue'].map((name) => this.translate(name).toLowerCase());
    const names = (await this.said().textContent()).toLowerCase().match(new RegExp(colours.join('|'), 'g'));
    return names.map((name) => colours.indexOf(name));
  }

  async climb(levels) {
    for (let level = 0; level < levels; level++)
      await this.page.keyboard.type((await this.hear()).map((pad) => pad + 1).join(''));
  }

  async miss() {
    await this.page.keyboard.type(String((((await this.hear())[0] + 1) % 4) + 1));
  }

  /** Makes a little progress. */
  async advance() {
    if (this.game === 'spaceman') await this.page.keyboard.type((await this.word())[0]);
    else if (this.game === 'wordfinder') await this.submit((await this.rackWords())[0]);
    else await this.climb(1);
  }

  /** Plays on to the end, by keyboard, under a fake clock. */
  async finish() {
    for (let view; (view = await this.view()).phase !== 'over';) {
      if (view.slots?.length > 0)
        await this.submit((await this.rackWords()).find((word) => !view.found.includes(word)));
      else if (this.game === 'wordfinder') await this.page.clock.fastForward(600_000);
      else if (this.game === 'patternlight') await this.miss();
      else if (view.phase === 'decided') await this.page.keyboard.press('Enter');
      else await this.winWord();
    }
  }
}
