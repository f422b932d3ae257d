import { card, menu } from '@orbit-arcade/elements/design';
import type { CourseList } from '@orbit-arcade/words/course';
import { html, nothing, type TemplateResult } from 'lit';
import { siteUrl } from '../../lib/site-url.js';
import { amendProfile, type Profile } from '../../services/storage/profiles.js';
import { Panel } from '../../ui/panel.js';
import { listsOfYear, optionsOfCourseList, YEARS } from '../word-lists/course.js';
import { courseText } from '../word-lists/messages/index.js';
import { openPaper } from '../word-lists/shareable-game.js';
import { coursePath, type CourseActivity } from './links.js';
import { learnText } from './messages/index.js';

/** A child's list for the week, the ways to play it, and the way on to the next. */
export class ThisWeek extends Panel {
  static override properties = { profile: {}, isMain: {} };

  declare profile: Profile;
  /** Whether Practise is what the child should do next. */
  declare isMain: boolean;

  readonly #course: readonly CourseList[];

  constructor(course: readonly CourseList[]) {
    super();
    this.#course = course;
  }

  listOf({ year, spelling, list }: Profile): CourseList | undefined {
    const lists = listsOfYear(this.#course, year, spelling);
    return lists.find(({ id }) => id === list) ?? lists[0];
  }

  #onward(lists: readonly CourseList[], list: CourseList): unknown {
    const { id, year } = this.profile;
    const next = lists[lists.indexOf(list) + 1];
    if (next) return this.button(learnText.nextList, () => amendProfile(id, { list: next.id }));
    return YEARS.includes(year + 1)
      ? this.button(learnText.nextYear, () => amendProfile(id, { year: year + 1 }))
      : nothing;
  }

  protected override render(): unknown {
    const { profile } = this;
    const lists = listsOfYear(this.#course, profile.year, profile.spelling);
    const list = this.listOf(profile);
    if (!list) return nothing;
    const link = (activity: CourseActivity, kind = ''): TemplateResult =>
      html`<a class="button ${kind}" href=${siteUrl(coursePath(list.id, activity, profile.id))}
        >${learnText[activity]}</a
      >`;
    const print = (): Promise<void> =>
      openPaper('spaceman', { title: list.title, options: { task: 'spell', ...optionsOfCourseList(list) } });
    const offered = lists.map(({ id, title }) => [id, title, 'en'] as const);
    return card(
      learnText.thisWeek,
      html`<h3 lang="en">${list.title}</h3>
        ${list.rule ? html`<p lang="en">${list.rule}</p>` : nothing}
        <ul class="word-chips" lang="en" translate="no">
          ${list.entries.map(({ word }) => html`<li>${word}</li>`)}
        </ul>
        <div class="row ways">
          ${link('practise', this.isMain ? 'main' : 'strong')} ${link('listen')} ${link('test')}
          ${this.button(courseText.print, print)}
        </div>
        <div class="row other-list">
          ${menu(courseText.list, offered, list.id, (id) => amendProfile(profile.id, { list: id }))}
          ${this.#onward(lists, list)}
        </div>
        ${this.renderStatus()}`,
    );
  }
}

customElements.define('this-week', ThisWeek);
