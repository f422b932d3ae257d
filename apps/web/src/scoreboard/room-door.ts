import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import { text } from '../texts/index.js';
import { Panel } from '../ui/panel.js';
import { nicknameForm } from './join-form.js';

export interface Doorway {
  readonly title: string;
  /** Who last played in this room on this device, if they have not pressed Next player. */
  readonly last?: { readonly name: string; readonly hasUnfinishedGame: boolean } | undefined;
  /** Gives `false` if the room does not know the last pupil any more. */
  readonly onSame: () => Promise<boolean>;
  readonly onName: (name: string, isSamePupil: boolean) => Promise<void>;
}

/** Asks who is playing. It stands in the game's place until it has an answer. */
export class RoomDoor extends Panel {
  readonly #doorway: Doorway;
  #answer: 'someone-else' | 'same-but-forgotten' | undefined;

  constructor(doorway: Doorway) {
    super();
    this.#doorway = doorway;
  }

  protected override updated(): void {
    if (!this.contains(document.activeElement)) this.querySelector<HTMLElement>('input, button')?.focus();
  }

  async #sayItIsSame(name: string): Promise<string> {
    if (await this.#doorway.onSame()) return '';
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

  #askForName(): TemplateResult {
    const { last, onName } = this.#doorway;
    const isSame = this.#answer === 'same-but-forgotten';
    return html`${nicknameForm(
        text.room.who,
        text.room.play,
        this.submitting((name) => onName(name, isSame)),
      )}
      ${last?.hasUnfinishedGame && !isSame ? html`<p class="warning">${text.room.nextPlayerWarning(last.name)}</p>` : nothing}
      <p>${text.room.whoSees} <a href=${siteUrl('privacy/')}>${text.pages.privacy.title}</a></p>
      ${this.renderNews()}`;
  }

  protected override render(): TemplateResult {
    const { title, last } = this.#doorway;
    return html`<div class="dead-end stack">
      <h2>${title}</h2>
      ${last && !this.#answer ? this.#askIfSame(last.name) : this.#askForName()}
    </div>`;
  }
}

customElements.define('room-door', RoomDoor);
