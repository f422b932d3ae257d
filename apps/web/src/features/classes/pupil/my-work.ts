import { card, emptyState, icon, ICONS, tickBox } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { reopen } from '../../../lib/current-link.js';
import { siteUrl } from '../../../lib/site-url.js';
import { subscribeWhileConnected } from '../../../lib/store.js';
import { today } from '../../../lib/today.js';
import { ApiError } from '../../../services/api/client.js';
import { UNSENT } from '../../../services/outbox/unsent-results.js';
import { recordChanges } from '../../../services/storage/local-store.js';
import { controlsText } from '../../../ui/messages/index.js';
import { Panel } from '../../../ui/panel.js';
import { Polling } from '../../../ui/polling.js';
import { reviewText } from '../../review/messages/index.js';
import { activityName, activityPicture, inOrder } from '../rooms/activity.js';
import { pupilText } from './messages/index.js';
import { leaveForNextPlayer } from './next-player.js';
import type { PupilSession } from './pupil-session.js';
import { fetchWords, storedWords } from './spelled-words.js';
import { fetchWork, storedWork, type Work } from './stored-work.js';
import { hasTakenTest } from './tiles-and-tests.js';

type Task = Work['rooms'][number];

const LOOK_EVERY = 20_000;
const STAR = 'M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z';

function scoreOf({ known, marked, score }: Work['earlier'][number]): string {
  return marked > 0 ? pupilText.known({ known, marked }) : pupilText.score({ score: score ?? 0 });
}

/** A pupil's page: what is set for them now, and what they have done. It shows what the device has kept, and then catches up. */
export class MyWork extends Panel {
  readonly #session: PupilSession;
  readonly #polling: Polling;
  /** What the device has kept is not offered once the server says that it has no such class. */
  #isClassGone = false;
  /** How many words are due for review. */
  #due = 0;
  /** What their finished work was when their words were last fetched. Those are many, so they are not polled. */
  #wordsAsOf: string | undefined;

  constructor(session: PupilSession) {
    super();
    this.#session = session;
    this.#polling = new Polling(this, LOOK_EVERY, () => this.#catchUp());
    subscribeWhileConnected(this, [recordChanges('', session.store)]);
    subscribeWhileConnected(
      this,
      [recordChanges('words', session.store), today],
      () => void this.#countDue(),
    );
    // A result has gone, or the page has come back from the browser's cache.
    subscribeWhileConnected(this, [recordChanges(UNSENT)], () => void this.#polling.pollNow());
  }

  protected override firstUpdated(): void {
    void this.#countDue();
    void this.#polling.pollNow();
  }

  /** Review's code is fetched only for a pupil who has spelled. */
  #countDue(): Promise<void> {
    return this.runTask(async () => {
      const hasWords = storedWords(this.#session).length > 0;
      this.#due = hasWords
        ? (await import('../../review/due.js')).dueToday(storedWords(this.#session)).length
        : 0;
    });
  }

  async #fetch(): Promise<void> {
    const session = this.#session;
    await fetchWork(session);
    const asOf = JSON.stringify([today.value, storedWork(session), session.unsent.length]);
    if (asOf !== this.#wordsAsOf) await fetchWords(session);
    this.#wordsAsOf = asOf;
  }

  async #catchUp(): Promise<void> {
    await this.#fetch().then(
      () => (this.#isClassGone = false),
      (error: unknown) => {
        this.#isClassGone = error instanceof ApiError && error.status === 404;
        // Their card has been replaced, or they have been removed.
        if (!(error instanceof ApiError) || error.status !== 401) throw error;
        this.#session.remember(false);
        reopen();
      },
    );
  }

  /** `hasGroupWork` is whether there is other work, from which that for everyone must be told. */
  #task(task: Task, hasGroupWork: boolean): TemplateResult {
    const group = hasGroupWork && task.groups.length === 0 ? pupilText.forEveryone : task.group;
    const isWaiting = this.#session.unsent.some(
      ({ path, refusal }) => !refusal && path === `rooms/${task.id}/results`,
    );
    // A test may have been sat by another key, whose marks this one is not shown.
    const isUnmarked = isWaiting || (task.status !== 'finished' && hasTakenTest(this.#session, task.id));
    const status = isUnmarked ? 'finished' : task.status;
    const label = {
      new: pupilText.play,
      'part-way': pupilText.begun,
      finished: `✓ ${isUnmarked ? pupilText.waiting : scoreOf(task)}`,
    };
    return html`<li>
      <a class="card task ${status}" href=${siteUrl(this.#session.pathTo(`${task.game}/#room=${task.id}`))}>
        ${activityPicture(task)}
        <span
          ><b>${activityName(task)}</b>
          <bdi class="soft">${[task.title, group].filter(Boolean).join(' · ')}</bdi></span
        >
        <span class="how-far">${label[status]}</span>
      </a>
    </li>`;
  }

  #review(): unknown {
    if (this.#due === 0) return nothing;
    return html`<li>
      <a class="card task" href=${siteUrl(this.#session.reviewPath)}>
        <span class="activity-picture">${icon(ICONS.again)}</span>
        <span><b>${reviewText.due({ count: this.#due })}</b></span>
        <span class="how-far">${pupilText.play}</span>
      </a>
    </li>`;
  }

  #earlier(tasks: Work['earlier']): unknown {
    if (tasks.length === 0) return nothing;
    const rows = inOrder(tasks).map(
      (task) =>
        html`<li>
          <span>${activityName(task)} <bdi class="soft">${task.title}</bdi></span
          ><b>${scoreOf(task)}</b>
        </li>`,
    );
    return card(
      pupilText.doneBefore,
      html`<ul class="done-before">
        ${rows}
      </ul>`,
    );
  }

  #work({ rooms, earlier }: Work): TemplateResult {
    // With no network, work that has closed is not offered. It is taken by the server if it is played all the same.
    const tasks = this.#polling.errorMessage
      ? rooms.filter(({ closesAt }) => (closesAt ?? Infinity) > Date.now())
      : rooms;
    const now =
      tasks.length + this.#due > 0
        ? html`<ul class="tasks" aria-label=${pupilText.myWork}>
            ${this.#review()}
            ${inOrder(tasks).map((task) =>
              this.#task(
                task,
                tasks.some(({ groups }) => groups.length > 0),
              ),
            )}
          </ul>`
        : html`<div class="card">${emptyState(STAR, pupilText.nothingNow)}</div>`;
    return html`${now} ${this.#earlier(earlier)}`;
  }

  protected override render(): TemplateResult {
    if (this.#isClassGone)
      return html`<div class="card" role="status">${emptyState(STAR, pupilText.classGone)}</div>`;
    const session = this.#session;
    const work = storedWork(session);
    const { errorMessage } = this.#polling;
    return html`<div class="row greeting">
        <div>
          <h1>${pupilText.hello({ name: work?.name ?? session.pupil?.name ?? '' })}</h1>
          <p class="soft"><bdi>${work?.title}</bdi></p>
        </div>
        ${this.button(pupilText.nextPlayer, () => leaveForNextPlayer(session).then(() => undefined))}
      </div>
      ${work ? this.#work(work) : html`<p role="status">${errorMessage || controlsText.loading}</p>`}
      ${work && errorMessage ? html`<p class="soft" role="status">${errorMessage === controlsText.outOfDate ? pupilText.offline : errorMessage}</p>` : nothing}
      ${tickBox(pupilText.rememberMe, !!session.pupil?.isRemembered, (isOn) => session.remember(isOn))}`;
  }
}

customElements.define('my-work', MyWork);
