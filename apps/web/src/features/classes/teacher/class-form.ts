import { tickBox } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import type { About } from '../../../services/api/about.js';
import { ApiError, callApi } from '../../../services/api/client.js';
import type { Room } from '../../../services/api/routes.js';
import { lastClassList, ownerLink, saveClass, saveClassList } from '../../../services/storage/classes.js';
import { LONGEST_TITLE } from '../../../services/storage/titles.js';
import { navText } from '../../../ui/messages/index.js';
import { Panel, valueOf } from '../../../ui/panel.js';
import type { ShareableGame } from '../../word-lists/shareable-game.js';
import { ClassListField } from './class-list.js';
import { classFormText, classListText, classText, workText } from './messages/index.js';

/** Starts a class, and goes to its page. Given a game, it makes a room of that, which has a class of its own. */
export class ClassForm extends Panel {
  readonly #shareable: (() => ShareableGame | undefined) | undefined;
  readonly #classList = new ClassListField(classListText.label, saveClassList);
  #about: About;
  #title = '';
  #showsRanking = false;
  #password = '';

  constructor(about: About, shareable?: () => ShareableGame | undefined) {
    super();
    this.#about = about;
    this.#shareable = shareable;
    this.#classList.type(lastClassList());
  }

  async #make(): Promise<{ id: string; key: string } | undefined> {
    const classList = await this.#classList.names();
    if (!classList) return undefined;
    const body = { classList, ...(this.#password && { password: this.#password }) };
    if (!this.#shareable) return callApi('POST /classes', { body: { ...body, title: this.#title } });
    const game = this.#shareable();
    return (
      game &&
      callApi('POST /rooms', {
        body: { ...body, ...roomOf(game), hasCode: true, showsRanking: this.#showsRanking },
      })
    );
  }

  async #start(): Promise<void> {
    const made = await this.#make().catch((error: unknown) => {
      // The scoreboard may have been out of reach when it was asked about its settings.
      if (error instanceof ApiError && error.reason === 'wrong-password')
        this.#about = { ...this.#about, roomsNeedPassword: true };
      throw error;
    });
    if (!made) return;
    const title = this.#title || this.#shareable?.()?.title || classText.untitled;
    saveClass({ id: made.id, key: made.key, title, at: Date.now() });
    saveClassList([]);
    await leaveFor(ownerLink(made));
  }

  protected override render(): TemplateResult {
    const { roomDays, roomsNeedPassword } = this.#about;
    const isRoom = !!this.#shareable;
    const title = html`<label
      >${classText.name}<input
        maxlength=${LONGEST_TITLE}
        placeholder=${classFormText.exampleName}
        @input=${(event: Event) => (this.#title = valueOf(event))}
    /></label>`;
    const password = html`<label
      >${classFormText.password}<input
        type="password"
        autocomplete="off"
        @input=${(event: Event) => (this.#password = valueOf(event))}
    /></label>`;
    return html`<p>
        ${isRoom ? classFormText.aboutRooms : classFormText.aboutClasses} ${classFormText.keptOnServer}
        ${roomDays ? classFormText.ends({ count: roomDays }) : nothing}
        <a href=${siteUrl('privacy/')}>${navText.privacy}</a>
      </p>
      ${isRoom ? nothing : title} ${this.#classList}
      ${isRoom ? tickBox(workText.showsRanking, this.#showsRanking, (isOn) => (this.#showsRanking = isOn)) : nothing}
      <form class="stack" @submit=${this.onSubmit(() => this.#start())}>
        ${roomsNeedPassword ? password : nothing}
        <div class="row">
          <button class="button main">${isRoom ? classFormText.makeRoom : classFormText.start}</button>
        </div>
      </form>
      ${this.renderStatus()}`;
  }
}

customElements.define('class-form', ClassForm);

/** What the scoreboard needs to know of a game from the maker. */
export function roomOf({
  listing,
  options,
  title,
  edition,
}: ShareableGame): Pick<Room, 'game' | 'options' | 'title' | 'edition'> {
  return { game: listing.id, options, title, edition };
}
