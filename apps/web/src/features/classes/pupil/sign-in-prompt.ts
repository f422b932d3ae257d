import { html, nothing, type TemplateResult } from 'lit';
import { byName } from '../../../lib/by-name.js';
import { canRetry } from '../../../lib/errors.js';
import { leaveFor, siteUrl } from '../../../lib/site-url.js';
import { subscribeUntil } from '../../../lib/store.js';
import { ApiError, callApi } from '../../../services/api/client.js';
import type { ApiAnswer, ApiRequest } from '../../../services/api/routes.js';
import { LONGEST_PUPIL_NAME } from '../../../services/storage/classes.js';
import { navText } from '../../../ui/messages/index.js';
import { nameForm } from '../../../ui/name-form.js';
import { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';
import { enterByCard } from './card.js';
import { pupilText } from './messages/index.js';
import type { Pupil, PupilSession } from './pupil-session.js';

type Door = ApiAnswer<'GET /classes/{class}/door'>;
type Claim = ApiRequest<'POST /classes/{class}/sign-ins'>['body'];

const LOOK_EVERY = 4000;

/** Asks who is playing. It stands in the place of a game, or of a pupil's work, until it has an answer. */
class SignInPrompt extends Panel {
  readonly #session: PupilSession;
  readonly #title: string;
  readonly #note: string;
  readonly #onEntered: () => void;
  #answer: 'someone-else' | 'same-but-forgotten' | undefined;
  #door: Door | undefined;
  #way: 'card' | 'name' | undefined;
  #isEntering = false;

  constructor(session: PupilSession, title: string, note: string, onEntered: () => void) {
    super();
    this.#session = session;
    this.#title = title;
    this.#note = note;
    this.#onEntered = onEntered;
    new Polling(this, LOOK_EVERY, () => this.lookAtDoor());
  }

  /** The teacher may open or close the door while a pupil is here. One who has begun to type is left to finish. */
  async lookAtDoor(): Promise<void> {
    const door = await callApi('GET /classes/{class}/door', { path: { class: this.#session.id } });
    if (this.querySelector('input')?.value) return;
    this.#door = door;
    this.requestUpdate();
  }

  protected override updated(): void {
    // Focus goes to the question above a class list, where Enter cannot pick someone else's name.
    if (!this.contains(document.activeElement))
      this.querySelector<HTMLElement>('[tabindex], input, button')?.focus();
  }

  async #sayItIsSame(name: string): Promise<string> {
    if (await this.#session.isForgotten()) {
      this.#answer = 'same-but-forgotten';
      return pupilText.forgotten({ name });
    }
    // The question may have stood for a long time.
    if (this.#session.pupil?.name === name && !this.#session.needsCard) this.#onEntered();
    return '';
  }

  #askIfSame(name: string): TemplateResult {
    return html`<p>${pupilText.isItStill({ name })}</p>
      ${this.button(pupilText.yesItIs({ name }), () => this.#sayItIsSame(name), 'main')}
      ${this.button(pupilText.someoneElse, () => void (this.#answer = 'someone-else'))}`;
  }

  /** Two names may be pressed in quick succession. The first one counts. */
  async #enter(claim: Claim | { card: string }): Promise<void> {
    if (this.#isEntering) return;
    this.#isEntering = true;
    const session = this.#session;
    const isSame = this.#answer === 'same-but-forgotten';
    try {
      if ('card' in claim) {
        const entered = await enterByCard(claim.card, isSame);
        if (entered.id !== session.id) await leaveFor(siteUrl(entered.homePath));
        else this.#onEntered();
      } else {
        const {
          key,
          name,
          pupil: id,
        } = await callApi('POST /classes/{class}/sign-ins', {
          path: { class: session.id },
          body: claim,
        });
        session.enter({ id, key, name }, isSame);
        this.#onEntered();
      }
    } finally {
      this.#isEntering = false;
    }
  }

  #pickName({ pupils }: Door): TemplateResult {
    const names = byName(pupils).map(
      ({ id, name }) =>
        html`<button class="button" @click=${this.onPress(() => this.#enter({ pupil: id }))}>
          <bdi>${name}</bdi>
        </button>`,
    );
    return html`<p tabindex="-1">${pupilText.pickName}</p>
      <div class="names" role="group" aria-label=${pupilText.who}>${names}</div>`;
  }

  #askForCard(): TemplateResult {
    return html`<form class="row" @submit=${this.onSubmit((card) => this.#enter({ card }))}>
      <label
        >${pupilText.card}<input
          class="card-code"
          required
          maxlength="20"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
      /></label>
      <button class="button main">${pupilText.play}</button>
    </form>`;
  }

  /** One way in is on show, and the others are a press away. In a class that has cards, a typed name is the last resort. */
  #askWho(): TemplateResult {
    const door = this.#door;
    const hasNames = !!door && door.pupils.length > 0;
    const usual = !door || door.usesCards || door.isLinkClosed ? 'card' : 'name';
    const way = this.#way ?? (hasNames ? undefined : usual);
    const other = (to: 'card' | 'name' | undefined, label: string): unknown =>
      to === way ? nothing : this.button(label, () => void (this.#way = to), 'slim');
    const forms = {
      card: () => this.#askForCard(),
      name: () =>
        nameForm(
          pupilText.who,
          pupilText.play,
          this.onSubmit((name) => this.#enter({ name })),
          { longest: LONGEST_PUPIL_NAME },
        ),
    };
    const last = this.#session.pupil;
    const losesGame = last && this.#session.rooms.hasUnfinishedGame && this.#answer !== 'same-but-forgotten';
    return html`${way ? forms[way]() : this.#pickName(door as Door)}
      <div class="row other-ways">
        ${hasNames ? other(undefined, pupilText.backToNames) : nothing} ${other('card', pupilText.haveCard)}
        ${door?.isLinkClosed ? nothing : other('name', hasNames ? pupilText.notListed : pupilText.noCard)}
      </div>
      ${losesGame ? html`<p class="warning">${pupilText.unfinishedWarning({ name: last.name })}</p>` : nothing}
      <p class="soft">${this.#note} <a href=${siteUrl('privacy/')}>${navText.privacy}</a></p>`;
  }

  protected override render(): TemplateResult {
    const { pupil: last, needsCard } = this.#session;
    return html`<div class="error-page stack">
      <h2>${this.#title || this.#door?.title || pupilText.who}</h2>
      ${last && !needsCard && !this.#answer ? this.#askIfSame(last.name) : this.#askWho()}
      ${this.renderStatus()}
    </div>`;
  }
}

customElements.define('sign-in-prompt', SignInPrompt);

/** Where the question is put, and for how long. */
interface Place {
  readonly signal: AbortSignal;
  show(content: unknown): void;
}

/** The pupil at the device. Unless they are active, it asks until the last one says that it is still them, or someone signs in, in any tab. */
export async function whoIsPlaying(
  session: PupilSession,
  place: Place,
  title = '',
  note = pupilText.teacherSees,
): Promise<Pupil> {
  const last = session.pupil;
  if (!session.isActive || session.hasRefusedResults) {
    await new Promise<void>((entered, failed) => {
      subscribeUntil(
        session.pupilChanges,
        () => session.pupil && session.pupil.key !== last?.key && entered(),
        place.signal,
      );
      const prompt = new SignInPrompt(session, title, note, entered);
      const show = (): void => place.show(prompt);
      // With no network, whoever was here last can still come in. So can a card, while the door is only too busy to answer.
      const mayGoOn = (error: unknown): boolean =>
        canRetry(error) && (!!last || (error instanceof ApiError && error.status === 429));
      prompt
        .lookAtDoor()
        .catch((error: unknown) => {
          if (!mayGoOn(error)) throw error;
        })
        .then(show, failed);
      if (last) show();
    });
  }
  session.markActive();
  return session.pupil as Pupil;
}
