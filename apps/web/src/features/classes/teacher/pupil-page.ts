import { card, table } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { dateOf, writeDate } from '../../../lib/dates.js';
import { today } from '../../../lib/today.js';
import { pupilText } from '../pupil/messages/index.js';
import { activityName, inOrder } from '../rooms/activity.js';
import type { ClassClient, PlayedWork, Pupil } from './client/class-client.js';
import { LoadingPanel } from './client/class-panel.js';
import type { View } from './client/links.js';
import { inARow, writeDates } from './client/wording.js';
import { GameList } from './game-list.js';
import { childText, pupilsText, reportText, workText } from './messages/index.js';
import { askToMerge, askToRemove, askToRename, askToReplaceCard } from './pupil-actions.js';
import { tallyOf } from './report/report.js';
import { missedWordsIn, triesIn } from './report/tries.js';

/** One child over time. Its print is fit for a parent: it has no other child's name, and no key. */
export class PupilPage extends LoadingPanel<PlayedWork> {
  readonly #id: string;
  readonly #games: GameList;

  constructor(client: ClassClient, id: string) {
    super(client);
    this.#id = id;
    this.#games = new GameList(client, 'room');
  }

  protected async load(): Promise<PlayedWork> {
    const work = await this.client.readAllGames({ pupil: this.#id });
    this.#games.show(work.games, work.rooms);
    return work;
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

  #missedWords(work: PlayedWork): unknown {
    const words = missedWordsIn(work);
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
      const played = games.filter((game) => game.room === room.id);
      const latest = [...new Map(own.map(({ mark }) => [mark.word, mark])).values()];
      const best = Math.max(...played.map(({ score }) => score ?? 0));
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

  protected draw(work: PlayedWork): unknown {
    const { client } = this;
    const pupil = client.state.pupils.find(({ id }) => id === this.#id);
    if (!pupil) return nothing;
    const days = new Set(work.games.map(({ playedAt }) => dateOf(new Date(playedAt))));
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
      </section>
      ${work.games.length > 0 ? record : nothing}`;
  }
}

customElements.define('pupil-page', PupilPage);
