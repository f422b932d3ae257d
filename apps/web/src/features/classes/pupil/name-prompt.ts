import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../../../lib/site-url.js';
import { LONGEST_PUPIL_NAME } from '../../../services/storage/rooms.js';
import { navText } from '../../../ui/messages/index.js';
import { nameForm } from '../../../ui/name-form.js';
import { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';
import { roomText } from './messages/index.js';

export interface NameQuestion {
  readonly title: string;
  /** It is empty while the room's door is closed. */
  readonly classList: readonly string[];
  /** A room that has a class list gives this, to ask for it again. */
  readonly readClassList?: (() => Promise<readonly string[]>) | undefined;
  readonly showsRanking: boolean;
  /** Who last played in this room on this device, if they have not pressed Next player. */
  readonly last?: { readonly name: string; readonly hasUnfinishedGame: boolean } | undefined;
  /** Gives `false` if the room does not know the last pupil any more. */
  readonly onSame: () => Promise<boolean>;
  readonly onName: (name: string, isSamePupil: boolean) => Promise<void>;
}

const LOOK_EVERY = 4000;

/** Asks who is playing. It stands in the game's place until it has an answer. */
export class NamePrompt extends Panel {
  readonly #question: NameQuestion;
  #answer: 'someone-else' | 'same-but-forgotten' | undefined;
  #classList: readonly string[];
  #isUnlisted = false;
  #isEntering = false;

  constructor(question: NameQuestion) {
    super();
    this.#question = question;
    this.#classList = question.classList;
    new Polling(this, LOOK_EVERY, () => this.#watchForNames());
  }

  /** The teacher may open or close the door while a pupil is here. One who has begun to type is left to finish. */
  async #watchForNames(): Promise<void> {
    const names = await this.#question.readClassList?.();
    if (!names || this.querySelector('input')?.value) return;
    this.#classList = names;
    this.requestUpdate();
  }

  protected override updated(): void {
    // Focus goes to the question above a class list, where Enter cannot pick someone else's name.
    if (!this.contains(document.activeElement))
      this.querySelector<HTMLElement>('[tabindex], input, button')?.focus();
  }

  async #sayItIsSame(name: string): Promise<string> {
    if (await this.#question.onSame()) return '';
    this.#answer = 'same-but-forgotten';
    return roomText.forgotten({ name });
  }

  #askIfSame(name: string): TemplateResult {
    const someoneElse = (): void => {
      this.#answer = 'someone-else';
      this.requestUpdate();
    };
    return html`<p>${roomText.isItStill({ name })}</p>
      ${this.button(roomText.yesItIs({ name }), () => this.#sayItIsSame(name), 'main')}
      <button class="button" @click=${someoneElse}>${roomText.someoneElse}</button>`;
  }

  #pickName(enter: (name: string) => Promise<void>): TemplateResult {
    const { compare } = new Intl.Collator();
    const names = this.#classList
      .toSorted(compare)
      .map(
        (name) =>
          html`<button class="button" @click=${this.onPress(() => enter(name))}><bdi>${name}</bdi></button>`,
      );
    const typeIt = (): void => {
      this.#isUnlisted = true;
      this.requestUpdate();
    };
    return html`<p tabindex="-1">${roomText.pickName}</p>
      <div class="names" role="group" aria-label=${roomText.who}>${names}</div>
      <button class="button slim" @click=${typeIt}>${roomText.notListed}</button>`;
  }

  /** Two names may be pressed in quick succession. The first one counts. */
  async #enter(name: string): Promise<void> {
    if (this.#isEntering) return;
    this.#isEntering = true;
    await this.#question
      .onName(name, this.#answer === 'same-but-forgotten')
      .finally(() => (this.#isEntering = false));
  }

  #askForName(): TemplateResult {
    const { last, readClassList, showsRanking } = this.#question;
    const isSame = this.#answer === 'same-but-forgotten';
    const enter = (name: string): Promise<void> => this.#enter(name);
    const isPicked = this.#classList.length > 0 && !this.#isUnlisted;
    const limit = readClassList ? { longest: LONGEST_PUPIL_NAME } : {};
    return html`${isPicked ? this.#pickName(enter) : nameForm(roomText.who, roomText.play, this.onSubmit(enter), limit)}
      ${readClassList && !isPicked && !this.#isUnlisted ? html`<p>${roomText.typeListedName}</p>` : nothing}
      ${last?.hasUnfinishedGame && !isSame ? html`<p class="warning">${roomText.nextPlayerWarning({ name: last.name })}</p>` : nothing}
      <p>
        ${showsRanking ? roomText.everyoneSees : roomText.teacherSees}
        <a href=${siteUrl('privacy/')}>${navText.privacy}</a>
      </p>
      ${this.renderStatus()}`;
  }

  protected override render(): TemplateResult {
    const { title, last } = this.#question;
    return html`<div class="error-page stack">
      <h2>${title}</h2>
      ${last && !this.#answer ? this.#askIfSame(last.name) : this.#askForName()}
    </div>`;
  }
}

customElements.define('name-prompt', NamePrompt);
