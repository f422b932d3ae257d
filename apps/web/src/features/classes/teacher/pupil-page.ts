import { card, table, tickBox } from '@orbit-arcade/elements/design';
import type { SpelledWord } from '@orbit-arcade/spaceman-core/review';
import { html, nothing, type TemplateResult } from 'lit';
import { listingOf } from '../../../games/listings.js';
import { dateOf, writeDate } from '../../../lib/dates.js';
import { today } from '../../../lib/today.js';
import { callApi } from '../../../services/api/client.js';
import type { Room } from '../../../services/api/routes.js';
import { wordStandings } from '../../review/word-standings.js';
import { courseText } from '../../word-lists/messages/index.js';
import { pupilText } from '../pupil/messages/index.js';
import { activityName, inOrder, wordsOf } from '../rooms/activity.js';
import type { ClassClient, PlayedWork, Pupil } from './client/class-client.js';
import { LoadingPanel } from './client/class-panel.js';
import type { View } from './client/links.js';
import { inARow, writeDates } from './client/wording.js';
import { GameList } from './game-list.js';
import { childText, pupilsText, reportText, workText } from './messages/index.js';
import { askToMerge, askToRemove, askToRename, askToReplaceCard } from './pupil-actions.js';
import { tallyOf } from './report/report.js';
import { missedWordsIn, triesIn } from './report/tries.js';

interface ChildsWork extends PlayedWork {
  readonly words: readonly SpelledWord[];
  /** The rooms that are open now, for anyone. */
  readonly open: readonly Room[];
}

/** One child over time. Its print is fit for a parent: it has no other child's name, and no key. */
export class PupilPage extends LoadingPanel<ChildsWork> {
  readonly #id: string;
  readonly #games: GameList;

  constructor(client: ClassClient, id: string) {
    super(client);
    this.#id = id;
    this.#games = new GameList(client, 'room');
  }

  protected async load(): Promise<ChildsWork> {
    const { client } = this;
    const [work, { words }, { rooms: open }] = await Promise.all([
      client.readAllGames({ pupil: this.#id }),
      callApi('GET /classes/{class}/pupils/{pupil}/words', client.about({ pupil: this.#id })),
      callApi('GET /classes/{class}/rooms', { ...client.about(), query: { open: 'true' } }),
    ]);
    this.#games.show(work.games, work.rooms);
    return { ...work, words, open };
  }

  #actions(pupil: Pupil): TemplateResult {
    const { client } = this;
    const goTo = (view: View, id?: string): void => location.assign(client.link(view, id));
    const merge = async (): Promise<void> => {
      if (await askToMerge(client, pupil)) goTo('pupils');
    };
    const replaceCard = async (): Promise<void> => {
      if (await askToReplaceCard(client, pupil)) goTo('cards', pupil.id);
    };
    const remove = async (): Promise<void> => {
      if (await askToRemove(client, pupil)) goTo('pupils');
    };
    const cardActions = html`<a class="button slim" href=${client.link('cards', pupil.id)}
        >${pupilsText.showCard}</a
      >
      ${this.button(pupilsText.newCard, replaceCard, 'slim')}`;
    return html`${pupil.isNewcomer ? nothing : cardActions}
    ${this.button(pupilsText.rename, () => askToRename(client, pupil), 'slim')}
    ${client.state.pupils.length > 1 ? this.button(pupilsText.merge, merge, 'slim') : nothing}
    ${this.button(pupilsText.removePupil, remove, 'slim danger')}`;
  }

  #tiles({ id, isEarlyReader: isOn }: Pupil): TemplateResult {
    const { client } = this;
    const send = (isEarlyReader: boolean): Promise<unknown> =>
      client.change(
        callApi('PUT /classes/{class}/pupils/{pupil}/early-reader', {
          ...client.about({ pupil: id }),
          body: { isEarlyReader },
        }),
      );
    return html`<div class="on-screen">
      ${tickBox(courseText.tiles, isOn, (wanted) => this.runTask(() => send(wanted)))}
    </div>`;
  }

  #standings({ words, open }: ChildsWork, pupil: Pupil): unknown {
    const isTheirs = ({ groups }: Room): boolean =>
      groups.length === 0 ||
      pupil.groups.length === 0 ||
      groups.some((group) => pupil.groups.includes(group));
    const set = open
      .filter((room) => isTheirs(room) && listingOf(room.game).testsSpelling?.(room.options))
      .flatMap(wordsOf);
    return words.length + set.length > 0
      ? wordStandings(
          words,
          set.map(({ word }) => word),
        )
      : nothing;
  }

  #missedWords(work: ChildsWork): unknown {
    const words = missedWordsIn(work, work.words);
    const tableOf = (caption: string, isKnownNow: boolean): unknown => {
      const rows = words
        .filter((word) => word.isKnownNow === isKnownNow)
        .map(({ word, missed, tried, wrote }) => [
          html`<b><bdi>${word}</bdi></b>`,
          reportText.outOf({ part: missed, all: tried }),
          inARow([...wrote]),
        ]);
      return rows.length > 0
        ? table(caption, [reportText.word, childText.timesMissed, reportText.wrote], rows)
        : nothing;
    };
    if (words.length === 0) return html`<p>${childText.noneMissed}</p>`;
    return [tableOf(childText.stillWrong, false), tableOf(childText.learned, true)];
  }

  #roomByRoom({ games, rooms }: PlayedWork): TemplateResult {
    const { client } = this;
    const tries = triesIn(games);
    const rows = inOrder([...rooms.values()]).map((room) => {
      const own = tries.filter(({ game }) => game.room === room.id);
      const played = games.filter((game) => game.room === room.id && game.counts);
      const latest = [...new Map(own.map(({ mark }) => [mark.word, mark])).values()];
      const best = Math.max(0, ...played.map(({ score }) => score ?? 0));
      return [
        html`<a href=${client.link('room', room.id)}><bdi>${room.title || writeDates(room)}</bdi></a>
          <span class="soft">${activityName(room)}</span>`,
        tallyOf(own.flatMap(({ mark, number }) => (number === 1 ? mark : []))),
        tallyOf(latest) || pupilText.score({ score: best }),
        played.length,
      ];
    });
    return table(
      childText.known,
      [workText.work, reportText.tries.first, reportText.tries.latest, reportText.sheets.games],
      rows,
    );
  }

  protected draw(work: ChildsWork): unknown {
    const { client } = this;
    const pupil = client.state.pupils.find(({ id }) => id === this.#id);
    if (!pupil) return nothing;
    const times = [
      ...work.games.map(({ playedAt }) => playedAt),
      ...work.words.flatMap(({ tries }) => tries.map(([at]) => at)),
    ];
    const days = new Set(times.map((time) => dateOf(new Date(time))));
    const summary = pupil.playedAt
      ? childText.summary({ count: days.size, date: writeDate(dateOf(new Date(pupil.playedAt)), 'long') })
      : childText.neverPlayed;
    const record = html`${card(childText.missedWords, this.#missedWords(work))}
    ${card(childText.overTime, this.#roomByRoom(work))} ${this.#games}`;
    return html`<section class="card stack">
        <h2><bdi>${client.nameOf(pupil.id)}</bdi></h2>
        <p class="on-paper"><bdi>${client.title}</bdi> · ${writeDate(today.value, 'long')}</p>
        <p>
          ${pupil.groups.length > 0 ? html`<bdi class="on-screen">${client.groupsOf(pupil)} · </bdi>` : nothing}${summary}
        </p>
        <div class="row on-screen">
          <button class="button slim strong" @click=${() => print()}>${reportText.print}</button>
          ${this.forOwner(this.#actions(pupil))}
        </div>
        ${this.forOwner(this.#tiles(pupil))}
      </section>
      ${this.#standings(work, pupil)} ${work.games.length > 0 ? record : nothing}`;
  }
}

customElements.define('pupil-page', PupilPage);
