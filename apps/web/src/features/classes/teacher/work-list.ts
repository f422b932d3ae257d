import { card, emptyState, ICONS } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { activityPicture, inOrder } from '../rooms/activity.js';
import type { ClassClient, ListedRoom } from './client/class-client.js';
import { LoadingPanel } from './client/class-panel.js';
import { roomName, writeDates } from './client/wording.js';
import { workText } from './messages/index.js';

const MOST_PAGES_AHEAD = 7;

export function roomList(client: ClassClient, rooms: readonly ListedRoom[]): TemplateResult {
  const items = inOrder(
    rooms,
    client.state.groups.map(({ id }) => id),
  ).map(
    (room) =>
      html`<li>
        ${activityPicture(room)}
        <div>
          <a href=${client.link('room', room.id)}><bdi>${roomName(client, room)}</bdi></a>
          <p class="soft">${workText.finished({ finished: room.finished, count: room.pupils })}</p>
        </div>
      </li>`,
  );
  return html`<ul class="rooms">
    ${items}
  </ul>`;
}

/** All that has been set, by its dates: what is open now, what is to come, and then what is past. */
export class WorkList extends LoadingPanel<ListedRoom[]> {
  #pages = 1;

  /** A term that is set ahead may fill the first pages. */
  protected async load(): Promise<ListedRoom[]> {
    const rooms = await this.client.readAllRooms(this.#pages);
    if (
      rooms.length >= this.client.state.rooms ||
      rooms.some(({ opensAt }) => opensAt <= Date.now()) ||
      this.#pages >= MOST_PAGES_AHEAD
    )
      return rooms;
    this.#pages++;
    return this.load();
  }

  #showEarlier(): Promise<void> {
    this.#pages++;
    return this.reload();
  }

  protected draw(rooms: ListedRoom[]): unknown {
    if (rooms.length === 0)
      return html`<div class="card">${emptyState(ICONS.plus, workText.nothingYet)}</div>`;
    const weeks = new Map<string, ListedRoom[]>();
    const now = Date.now();
    const coming = rooms.filter(({ opensAt }) => opensAt > now).reverse();
    const past = rooms.filter(({ closesAt }) => (closesAt ?? Infinity) <= now);
    const open = rooms.filter((room) => !coming.includes(room) && !past.includes(room));
    for (const room of [...open, ...coming, ...past])
      weeks.set(writeDates(room), [...(weeks.get(writeDates(room)) ?? []), room]);
    return html`${[...weeks].map(([dates, week]) => card(dates, roomList(this.client, week)))}
    ${rooms.length < this.client.state.rooms ? html`<div class="row">${this.button(workText.earlier, () => this.#showEarlier())}</div>` : nothing}`;
  }
}

customElements.define('work-list', WorkList);
