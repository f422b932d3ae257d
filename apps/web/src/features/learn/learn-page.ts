import { card } from '@orbit-arcade/elements/design';
import type { CourseList } from '@orbit-arcade/words/course';
import { html, nothing, type TemplateResult } from 'lit';
import type { Link } from '../../lib/fragment.js';
import { siteUrl } from '../../lib/site-url.js';
import { subscribeWhileConnected } from '../../lib/store.js';
import { today } from '../../lib/today.js';
import { historyChanges } from '../../services/storage/history-changes.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { PENDING_GAMES } from '../../services/storage/pending-games.js';
import {
  allProfiles,
  NO_PROFILE,
  playAs,
  playingProfile,
  profileChanges,
  readProfile,
} from '../../services/storage/profiles.js';
import { Panel } from '../../ui/panel.js';
import { storageWarning } from '../../ui/storage-warning.js';
import { dueToday, nothingDue } from '../review/due.js';
import { readLearners, type Learner } from '../review/learners.js';
import { reviewText } from '../review/messages/index.js';
import { nameOfProfile } from '../review/who-plays.js';
import { wordStandings } from '../review/word-standings.js';
import { fetchCourse } from '../word-lists/course.js';
import { childPath, reviewPath } from './links.js';
import { learnText } from './messages/index.js';
import { profileSettings } from './profile-settings.js';
import { ThisWeek } from './this-week.js';
import { YearPicker } from './year-picker.js';

/** A family's page: one child's review, their week's list, and how their words stand. */
class LearnPage extends Panel {
  readonly #asked: string;
  readonly #thisWeek: ThisWeek;
  readonly #yearPicker: YearPicker;
  #learners: readonly Learner[];

  constructor(asked: string, learners: readonly Learner[], course: readonly CourseList[]) {
    super();
    this.#asked = asked;
    this.#learners = learners;
    this.#thisWeek = new ThisWeek(course);
    this.#yearPicker = new YearPicker(false, () => this.#learnerOf(NO_PROFILE)?.games ?? []);
    subscribeWhileConnected(this, [today]);
    // A page that comes back from the browser's cache hears of that from the local store.
    subscribeWhileConnected(this, [historyChanges, recordChanges(PENDING_GAMES)], () => void this.#read());
    subscribeWhileConnected(this, [profileChanges], () => this.#followProfiles());
  }

  /** Only a child who comes or goes changes whose the games are. */
  #followProfiles(): void {
    const ids = this.#learners.flatMap(({ profile }) => profile?.id ?? []);
    if (
      ids.join() ===
      allProfiles()
        .map(({ id }) => id)
        .join()
    )
      this.requestUpdate();
    else void this.#read();
  }

  #read(): Promise<void> {
    return this.runTask(async () => void (this.#learners = await readLearners()));
  }

  #learnerOf(id: string): Learner | undefined {
    return this.#learners.find((learner) => learner.id === id);
  }

  #people(shown: Learner): TemplateResult {
    const links = this.#learners.map(
      ({ id }) =>
        html`<a href=${siteUrl(childPath(id))} aria-current=${id === shown.id ? 'page' : nothing}
          ><bdi>${nameOfProfile(readProfile(id))}</bdi></a
        >`,
    );
    return html`<nav class="tabs" aria-label=${reviewText.who}>${links}</nav>`;
  }

  #child(learner: Learner): TemplateResult {
    const { id, words } = learner;
    const profile = readProfile(id);
    const { length: count } = dueToday(words);
    const review =
      count > 0
        ? html`<a class="button main" href=${siteUrl(reviewPath(id))}>${reviewText.due({ count })}</a>`
        : html`<p>${nothingDue(words)}</p>`;
    const week = profile ? Object.assign(this.#thisWeek, { profile, isMain: count === 0 }) : this.#yearPicker;
    const set = (profile && this.#thisWeek.listOf(profile)?.entries.map(({ word }) => word)) ?? [];
    return html`${this.#learners.length > 1 || profile?.name ? this.#people(learner) : nothing}
      <div class="columns">
        <div class="stack">${words.length > 0 ? card(reviewText.title, review) : nothing} ${week}</div>
        <div class="stack">${wordStandings(words, set)} ${profile ? profileSettings(profile) : nothing}</div>
      </div>`;
  }

  protected override render(): TemplateResult {
    const learner = this.#learnerOf(this.#asked) ?? this.#learners[0];
    return html`${learner ? this.#child(learner) : this.#yearPicker} ${this.renderStatus()}
      <div class="row">
        ${learner ? html`<a class="button" href="#new">${learnText.add}</a>` : nothing}
        <a class="button quiet" href=${siteUrl('make/')}>${learnText.ownWords}</a>
      </div>
      ${learner ? storageWarning('') : nothing}`;
  }
}

customElements.define('learn-page', LearnPage);

/** Its link is `#child=<id>`, `#new` to add one, or nothing for whoever played last. Opening a child's page makes them the player. */
export async function openLearnPage({ kind, value }: Link): Promise<Panel> {
  if (kind === 'new') return new YearPicker(true, () => []);
  const [learners, course] = await Promise.all([readLearners(), fetchCourse()]);
  if (learners.some(({ id }) => id === value)) playAs(value);
  return new LearnPage(playingProfile()?.id ?? NO_PROFILE, learners, course);
}
