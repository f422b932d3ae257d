import { card, icon, ICONS, table } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { LISTINGS } from '../../games/listings.js';
import { languageName } from '../../i18n/languages.js';
import { wordsText } from '../../i18n/messages/index.js';
import { reopen } from '../../lib/current-link.js';
import { daysAfter, daysBetween, writeDate } from '../../lib/dates.js';
import { AppError } from '../../lib/errors.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { ApiError, callApi } from '../../services/api/client.js';
import { apiErrorsText } from '../../services/api/messages/index.js';
import { currentPlayer, isSyncing } from '../../services/api/player.js';
import { wordsLanguage } from '../../services/storage/language-choices.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { copyBox } from '../../ui/copy-box.js';
import { Panel } from '../../ui/panel.js';
import { Polling } from '../../ui/polling.js';
import { confirmFirst } from '../../ui/sheet.js';
import { accountText, boardText } from '../leaderboard/messages/index.js';
import { syncSoon, syncTrouble } from '../sync/keep-in-sync.js';
import { dayCard } from './day-card.js';
import { clubsText } from './messages/index.js';
import { standingsOf, type ClubState } from './standings.js';

const LOOK_EVERY = 30_000;
/** The server keeps 14, and a week's table needs up to six before its last. */
const MOST_DAYS_BACK = 7;

function askAboutClub(club: string, date: string): Promise<ClubState> {
  return callApi('GET /clubs/{club}', {
    key: currentPlayer()?.key,
    path: { club },
    query: { date },
  });
}

/** Today's puzzles for each member, the week's table, and who is in the club. */
class ClubPage extends Panel {
  readonly #id: string;
  readonly #polling = new Polling(this, LOOK_EVERY, () => this.#read());
  #club: ClubState;
  /** The day that is on show, and how many before today has been asked for. */
  #date = today.value;
  #daysBack = 0;

  constructor(id: string, club: ClubState) {
    super();
    this.#id = id;
    this.#club = club;
    // The player's own result may still be on its way.
    const catchUp = (): void => void syncSoon().then(() => this.#polling.pollNow());
    subscribeWhileConnected(this, [today, recordChanges('daily/')], catchUp);
    catchUp();
  }

  get #request(): { key: string | undefined; path: { club: string } } {
    return { key: currentPlayer()?.key, path: { club: this.#id } };
  }

  async #read(): Promise<void> {
    const daysBack = this.#daysBack;
    const date = daysAfter(today.value, -daysBack);
    const club = await askAboutClub(this.#id, date).catch((error: unknown) => {
      // They have been removed, and the page then says so in the club's place.
      if (error instanceof ApiError && error.status === 404 && this.isConnected) reopen();
      throw error;
    });
    if (daysBack === this.#daysBack) [this.#club, this.#date] = [club, date];
    this.requestUpdate();
  }

  #turnButton(by: 1 | -1): TemplateResult {
    const daysBack = daysBetween(this.#date, today.value) - by;
    const isOff = daysBack < 0 || daysBack > MOST_DAYS_BACK;
    const turn = (): unknown => {
      if (!isOff) this.#daysBack = daysBack;
      return this.#read();
    };
    return html`<button
      class="tool"
      data-repeats
      aria-label=${by > 0 ? clubsText.nextDay : clubsText.dayBefore}
      aria-disabled=${isOff}
      @click=${this.onPress(turn)}
    >
      ${icon(by > 0 ? ICONS.next : ICONS.previous)}
    </button>`;
  }

  async #takeOut(member: string): Promise<void> {
    const { key, path } = this.#request;
    await callApi('DELETE /clubs/{club}/members/{member}', { key, path: { ...path, member } });
  }

  async #remove({ id, name }: ClubState['members'][number]): Promise<void> {
    if (!(await confirmFirst(clubsText.askToRemove({ name }), clubsText.removeWarning, clubsText.remove)))
      return;
    await this.#takeOut(id);
    await this.#read();
  }

  async #leave(): Promise<void> {
    const { members, link, you } = this.#club;
    const next = members[1];
    const asOwner = next ? clubsText.nextOwner({ name: next.name }) : clubsText.lastOut;
    if (!(await confirmFirst(clubsText.askToLeave, link ? asOwner : clubsText.leaveWarning, clubsText.leave)))
      return;
    await this.#takeOut(you);
    reopen('');
  }

  async #changeLink(): Promise<void> {
    if (!(await confirmFirst(clubsText.askToChange, clubsText.changeWarning, clubsText.changeLink))) return;
    const { link } = await callApi('POST /clubs/{club}/link', this.#request);
    this.#club = { ...this.#club, link };
  }

  #invitation(link: string, isAlone: boolean): TemplateResult {
    return card(clubsText.invite, [
      copyBox(clubsText.link, siteUrl(`club/#join=${link}`), { canShare: true, isMain: isAlone }),
      html`<div class="row">${this.button(clubsText.changeLink, () => this.#changeLink(), 'quiet')}</div>`,
    ]);
  }

  #week(): TemplateResult {
    const rows = standingsOf(this.#club).map(({ name, stars, played }) => [
      html`<bdi>${name}</bdi>`,
      stars,
      played,
    ]);
    return html`<section class="card stack">
      ${table(clubsText.week({ date: writeDate(this.#date, 'day') }), [boardText.player, clubsText.stars, clubsText.played], rows)}
      <p class="soft">${clubsText.aboutWeek}</p>
    </section>`;
  }

  #members(): TemplateResult {
    const { members, you, link } = this.#club;
    const rows = members
      .filter(({ id }) => link && id !== you)
      .map(
        (member) =>
          html`<li>
            <bdi>${member.name}</bdi>
            <div role="group" aria-label=${member.name}>
              ${this.button(clubsText.remove, () => this.#remove(member), 'quiet')}
            </div>
          </li>`,
      );
    return html`<details class="card">
      <summary>${clubsText.manage}</summary>
      <div class="stack">
        ${
          rows.length > 0
            ? html`<ul class="items ruled">
                ${rows}
              </ul>`
            : nothing
        }
        <div class="row">
          ${this.button(clubsText.leave, () => this.#leave(), 'danger')}<a class="button quiet" href="#"
            >${clubsText.yours}</a
          >
        </div>
      </div>
    </details>`;
  }

  protected override render(): TemplateResult {
    const club = this.#club;
    const isAlone = club.members.length === 1;
    const invitation = club.link ? this.#invitation(club.link, isAlone) : nothing;
    const notes = [
      writeDate(this.#date, 'long'),
      club.language !== wordsLanguage && wordsText.in({ language: languageName(club.language) }),
    ];
    return html`<div class="stack">
      <h2><bdi>${club.name}</bdi></h2>
      <div class="month-head club-date">
        ${this.#turnButton(-1)}
        <p aria-live="polite">${notes.filter(Boolean).join(' · ')}</p>
        ${this.#turnButton(1)}
      </div>
      ${isAlone ? invitation : nothing}
      <div class="game-summaries">
        ${LISTINGS.map((listing) => dayCard(this.#id, club, listing, this.#date))}
      </div>
      <p class="soft" role="status">
        ${this.#polling.errorMessage || (!isSyncing() && clubsText.notSyncing) || (syncTrouble.value && accountText.notSynced({ why: syncTrouble.value })) || clubsText.aboutDay}
      </p>
      <div class="columns">
        ${this.#week()}
        <div class="stack">${isAlone ? nothing : invitation} ${this.#members()}</div>
      </div>
      ${this.renderStatus()}
    </div>`;
  }
}

customElements.define('club-page', ClubPage);

export async function openClub(id: string): Promise<unknown> {
  if (!currentPlayer()) throw new AppError(apiErrorsText['unknown-club']);
  return new ClubPage(id, await askAboutClub(id, today.value));
}
