import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../../../lib/site-url.js';
import { LONGEST_PUPIL_NAME } from '../../../services/storage/rooms.js';
import { text } from '../../../texts/index.js';
import { nicknameForm } from '../../../ui/name-form.js';
import { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';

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
    return text.room.forgotten(name);
  }

  #askIfSame(name: string): TemplateResult {
    const someoneElse = (): void => {
      this.#answer = 'someone-else';
      this.requestUpdate();
    };
    return html`<p>${text.room.isItStill(name)}</p>
      <button class="button main" @click=${this.pressing(() => this.#sayItIsSame(name))}>
        ${text.room.yesItIs(name)}
      </button>
      <button class="button" @click=${someoneElse}>${text.room.someoneElse}</button>`;
  }

  #pickName(enter: (name: string) => Promise<void>): TemplateResult {
    const { compare } = new Intl.Collator();
    const names = this.#classList
      .toSorted(compare)
      .map(
        (name) =>
          html`<button class="button" @click=${this.pressing(() => enter(name))}><bdi>${name}</bdi></button>`,
      );
    const typeIt = (): void => {
      this.#isUnlisted = true;
      this.requestUpdate();
    };
    return html`<p tabindex="-1">${text.room.pickName}</p>
      <div class="names" role="group" aria-label=${text.room.who}>${names}</div>
      <button class="button slim" @click=${typeIt}>${text.room.notListed}</button>`;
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
    return html`${isPicked ? this.#pickName(enter) : nicknameForm(text.room.who, text.room.play, this.submitting(enter), limit)}
      ${readClassList && !isPicked && !this.#isUnlisted ? html`<p>${text.room.typeListedName}</p>` : nothing}
      ${last?.hasUnfinishedGame && !isSame ? html`<p class="warning">${text.room.nextPlayerWarning(last.name)}</p>` : nothing}
      <p>
        ${showsRanking ? text.room.everyoneSees : text.room.teacherSees}
        <a href=${siteUrl('privacy/')}>${text.pages.privacy.title}</a>
      </p>
      ${this.renderNews()}`;
  }

  protected override render(): TemplateResult {
    const { title, last } = this.#question;
    return html`<div class="dead-end stack">
      <h2>${title}</h2>
      ${last && !this.#answer ? this.#askIfSame(last.name) : this.#askForName()}
    </div>`;
  }
}

customElements.define('name-prompt', NamePrompt);
