import { html, type TemplateResult } from 'lit';
import { text } from '../texts/index.js';
import { Panel } from '../ui/panel.js';
import { nicknameForm } from './join-form.js';

/** Asks who is playing. It stands in the game's place until it has an answer. */
export class RoomDoor extends Panel {
  readonly #title: string;
  readonly #enter: (name: string) => Promise<void>;

  constructor(title: string, enter: (name: string) => Promise<void>) {
    super();
    this.#title = title;
    this.#enter = enter;
  }

  protected override firstUpdated(): void {
    this.querySelector('input')?.focus();
  }

  protected override render(): TemplateResult {
    return html`<div class="dead-end stack">
      <h2>${this.#title}</h2>
      ${nicknameForm(text.room.who, text.room.play, this.submitting(this.#enter))}
      <p>${text.room.whoSees}</p>
      ${this.renderNews()}
    </div>`;
  }
}

customElements.define('room-door', RoomDoor);
