import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../address.js';
import { text } from '../texts/index.js';
import { Panel } from '../ui/panel.js';
import { nicknameForm } from './join-form.js';

export interface Doorway {
  readonly title: string;
  /** Who last played in this room on this device, if they have not pressed Next player. */
  readonly last?: { readonly name: string; readonly hasUnfinishedGame: boolean } | undefined;
  readonly onSame: () => void;
  readonly onName: (name: string) => Promise<void>;
}

/** Asks who is playing. It stands in the game's place until it has an answer. */
export class RoomDoor extends Panel {
  readonly #doorway: Doorway;
  #isSomeoneElse = false;

  constructor(doorway: Doorway) {
    super();
    this.#doorway = doorway;
  }

  protected override updated(): void {
    if (!this.contains(document.activeElement)) this.querySelector<HTMLElement>('input, button')?.focus();
  }

  #askIfSame(name: string): TemplateResult {
    const someoneElse = (): void => {
      this.#isSomeoneElse = true;
      this.requestUpdate();
    };
    return html`<p>${text.room.isItStill(name)}</p>
      <button class="button main" @click=${this.#doorway.onSame}>${text.room.yesItIs(name)}</button>
      <button class="button" @click=${someoneElse}>${text.room.someoneElse}</button>`;
  }

  #askForName(): TemplateResult {
    const { last, onName } = this.#doorway;
    return html`${nicknameForm(text.room.who, text.room.play, this.submitting(onName))}
      ${last?.hasUnfinishedGame ? html`<p class="warning">${text.room.nextPlayerWarning(last.name)}</p>` : nothing}
      <p>${text.room.whoSees} <a href=${siteUrl('privacy/')}>${text.pages.privacy.title}</a></p>
      ${this.renderNews()}`;
  }

  protected override render(): TemplateResult {
    const { title, last } = this.#doorway;
    return html`<div class="dead-end stack">
      <h2>${title}</h2>
      ${last && !this.#isSomeoneElse ? this.#askIfSame(last.name) : this.#askForName()}
    </div>`;
  }
}

customElements.define('room-door', RoomDoor);
