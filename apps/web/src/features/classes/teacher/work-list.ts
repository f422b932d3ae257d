import { card, emptyState, ICONS } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { activityPicture, inOrder } from '../rooms/activity.js';
import type { ClassClient, ListedRoom } from './client/class-client.js';
import { LoadingPanel } from './client/class-panel.js';
import { roomName, writeDates } from './client/wording.js';
import { workText } from './messages/index.js';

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

/** All that has been set, by its dates, the latest first. */
export class WorkList extends LoadingPanel<ListedRoom[]> {
  #pages = 1;

  protected load(): Promise<ListedRoom[]> {
    return this.client.readAllRooms(this.#pages);
  }

  #showEarlier(): Promise<void> {
    this.#pages++;
    return this.reload();
  }

  protected draw(rooms: ListedRoom[]): unknown {
    if (rooms.length === 0)
      return html`<div class="card">${emptyState(ICONS.plus, workText.nothingYet)}</div>`;
    const weeks = new Map<string, ListedRoom[]>();
    for (const room of rooms) weeks.set(writeDates(room), [...(weeks.get(writeDates(room)) ?? []), room]);
    return html`${[...weeks].map(([dates, week]) => card(dates, roomList(this.client, week)))}
    ${rooms.length < this.client.state.rooms ? html`<div class="row">${this.button(workText.earlier, () => this.#showEarlier())}</div>` : nothing}`;
  }
}

customElements.define('work-list', WorkList);
