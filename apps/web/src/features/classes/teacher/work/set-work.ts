import { menu, tickBox } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { isDate, writeDate } from '../../../../lib/dates.js';
import { AppError, messageOf } from '../../../../lib/errors.js';
import { randomId } from '../../../../lib/random-id.js';
import { siteUrl } from '../../../../lib/site-url.js';
import { today } from '../../../../lib/today.js';
import { ApiError, callApi } from '../../../../services/api/client.js';
import { apiErrorsText } from '../../../../services/api/messages/index.js';
import type { Room } from '../../../../services/api/routes.js';
import { LONGEST_TITLE } from '../../../../services/storage/titles.js';
import { valueOf } from '../../../../ui/panel.js';
import { LoadingPanel } from '../client/class-panel.js';
import { classText, workText } from '../messages/index.js';
import { dateFields } from './date-fields.js';
import { GroupWords } from './group-words.js';
import {
  gamesOf,
  isTestActivity,
  MOST_WEEKS,
  nextPlan,
  readWorkDraft,
  saveWorkDraft,
  testDayOf,
  timesIn,
  titleOf,
  WORD_GAME,
  type WeekPlan,
} from './week-plan.js';

const TYPING_PAUSE = 250;
/** As many as the server takes at once, and the pages that so many fill. */
const [MOST_ROOMS, PAGES_READ] = [300, 6];

/** One group's games in one of a plan's weeks, from 0. */
interface Planned extends Pick<Awaited<ReturnType<typeof gamesOf>>, 'games'> {
  readonly week: number;
  readonly title: string | undefined;
  readonly groups: string[];
}

/** Sets a week's work, or a term's: a list for each group, the activities, and the dates. */
export class SetWork extends LoadingPanel<readonly Room[]> {
  readonly #draft = readWorkDraft(this.client.id);
  #token = this.#draft?.token ?? randomId();
  #plan: WeekPlan | undefined;
  /** By the group's id, which is `''` for everyone. */
  readonly #fields = new Map<string, GroupWords>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected async load(): Promise<readonly Room[]> {
    return this.data ?? this.client.readAllRooms(PAGES_READ);
  }

  #fieldsFor(rooms: readonly Room[]): GroupWords[] {
    return [...this.client.state.groups, { id: '', name: classText.everyone }].map((group) => {
      const known = this.#fields.get(group.id);
      if (known) return known;
      const field = new GroupWords(this.client, group, rooms, this.#draft, () => this.#changed());
      this.#fields.set(group.id, field);
      this.#checkSoon();
      return field;
    });
  }

  #changed(changes: Partial<WeekPlan> = {}): void {
    this.#plan = { ...(this.#plan as WeekPlan), ...changes };
    this.#saveDraft();
    this.status = '';
    this.#checkSoon();
    for (const part of [this, ...this.#fields.values()]) part.requestUpdate();
  }

  #saveDraft(): void {
    const words = Object.fromEntries([...this.#fields].map(([group, { typed }]) => [group, typed]));
    const selections = Object.fromEntries(
      [...this.#fields].map(([group, { selection }]) => [group, selection]),
    );
    saveWorkDraft(this.client.id, { token: this.#token, words, selections, plan: this.#plan as WeekPlan });
  }

  /** The teacher is told that an earlier try did arrive, and may then set this work as well. */
  #renewToken(error: unknown): never {
    if (error instanceof ApiError && error.reason === 'already-set') this.#token = randomId();
    this.#saveDraft();
    throw error;
  }

  #checkSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#check(), TYPING_PAUSE);
  }

  /** Reads every group's words, and has each say what is wrong with them. It gives their games, and the groups whose words cannot be set. */
  async #check(): Promise<{ planned: Planned[]; faulty: string[] }> {
    const plan = this.#plan as WeekPlan;
    const [planned, faulty]: [Planned[], string[]] = [[], []];
    for (const field of this.#fieldsFor(this.data ?? [])) {
      const { id, name } = field.group;
      try {
        const lists = (await field.read()).slice(0, plan.weeks);
        const notes =
          lists.length < plan.weeks && lists[0]?.entries.length
            ? [workText.runsOut({ count: lists.length })]
            : [];
        if (lists.length > 1)
          notes.push(
            workText.thenLists({
              lists: lists
                .slice(1)
                .map(({ title }) => title)
                .join('; '),
            }),
          );
        for (const [week, words] of lists.entries()) {
          const { games, advice } = await gamesOf(plan, words);
          planned.push({ week, title: words.title, games, groups: id ? [id] : [] });
          notes.push(advice);
        }
        field.notes = [...new Set(notes)].join('\n').trim();
      } catch (error) {
        field.notes = messageOf(error);
        faulty.push(name);
      }
    }
    this.requestUpdate();
    return { planned, faulty };
  }

  async #set(plan: WeekPlan): Promise<void> {
    const { client } = this;
    if (plan.activities.length === 0) throw new AppError(workText.noActivity);
    const { planned, faulty } = await this.#check();
    if (faulty.length > 0) throw new AppError(workText.faulty({ groups: faulty.join(', ') }));
    const rooms = planned.flatMap(({ week, title, games, groups }) =>
      games.map(({ activity, options }) => ({
        game: WORD_GAME.id,
        options,
        groups,
        title: titleOf(plan, week, title),
        ...timesIn(plan, week, activity),
      })),
    );
    if (rooms.length === 0) throw new AppError(workText.noWords);
    if (rooms.length > MOST_ROOMS) throw new AppError(workText.tooMuch({ most: MOST_ROOMS }));
    await client
      .change(
        callApi('POST /classes/{class}/rooms', { ...client.about(), body: { rooms, token: this.#token } }),
      )
      .catch((error: unknown) => this.#renewToken(error));
    saveWorkDraft(client.id, undefined);
    if (this.isConnected) location.assign(client.link('work'));
  }

  #testDay(plan: WeekPlan): unknown {
    if (!plan.days.until || !plan.activities.some(isTestActivity)) return nothing;
    return html`<label
      >${workText.testDay}<input
        type="date"
        .value=${testDayOf(plan)}
        @change=${(event: Event) => this.#changed({ testDay: valueOf(event) })}
    /></label>`;
  }

  #weeks({ weeks }: WeekPlan): unknown {
    const most = Math.min(
      MOST_WEEKS,
      Math.max(weeks, ...[...this.#fields.values()].map(({ listsLeft }) => listsLeft)),
    );
    const counts = Array.from(
      { length: most },
      (_, place) => [place + 1, workText.weekCount({ count: place + 1 })] as const,
    );
    return most > 1
      ? menu(workText.weeks, counts, weeks, (count) => this.#changed({ weeks: count }))
      : nothing;
  }

  #activities({ activities }: WeekPlan): TemplateResult {
    const all = WORD_GAME.activities ?? [];
    const boxes = all.map((activity) =>
      tickBox(activity.texts.label, activities.includes(activity), (isOn) =>
        this.#changed({
          activities: all.filter((each) => (each === activity ? isOn : activities.includes(each))),
        }),
      ),
    );
    return html`<fieldset>
      <legend>${workText.activities}</legend>
      <div class="fields">${boxes}</div>
    </fieldset>`;
  }

  protected draw(rooms: readonly Room[]): unknown {
    const { client } = this;
    if (!client.canChange) return html`<p>${apiErrorsText['read-only']}</p>`;
    const kept = this.#draft?.plan;
    const isCurrent = kept && (!kept.days.until || kept.days.until >= today.value);
    const plan = (this.#plan ??= isCurrent ? kept : nextPlan(rooms));
    const languages = [...new Set([...(WORD_GAME.options.language?.choices ?? []), plan.language])].map(
      (code) => [String(code), WORD_GAME.describeChoice('language', code)] as const,
    );
    const hasGroups = client.state.groups.length > 0;
    const ungrouped = hasGroups ? client.listed.filter(({ groups }) => groups.length === 0).length : 0;
    return html`<h2>${workText.set}</h2>
      ${hasGroups ? html`<p class="soft">${workText.aboutGroups} ${ungrouped > 0 ? workText.ungrouped({ count: ungrouped }) : nothing}</p>` : nothing}
      <div class="columns">${this.#fieldsFor(rooms)}</div>
      <section class="card stack">
        ${this.#activities(plan)}
        <div class="fields">
          ${dateFields(plan.days, (days) => this.#changed({ days, testDay: '' }))} ${this.#testDay(plan)}
          ${this.#weeks(plan)}
          <label
            >${workText.title}<input
              maxlength=${LONGEST_TITLE}
              .value=${plan.title}
              placeholder=${titleOf({ ...plan, title: '' })}
              @input=${(event: Event) => this.#changed({ title: valueOf(event) })}
          /></label>
          ${menu(workText.language, languages, plan.language, (language) => this.#changed({ language }))}
        </div>
        <div class="row">
          ${this.button(isDate(plan.days.from) ? workText.setFrom({ date: writeDate(plan.days.from, 'day') }) : workText.set, () => this.#set(this.#plan ?? plan), 'main')}
          <a class="button quiet" href=${siteUrl('make/')}>${workText.otherGames}</a>
        </div>
      </section>`;
  }
}

customElements.define('set-work', SetWork);
