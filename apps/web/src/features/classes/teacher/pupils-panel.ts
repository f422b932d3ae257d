import { tickBox } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { subscribeWhileConnected } from '../../../lib/store.js';
import { ApiError } from '../../../services/api/client.js';
import { LONGEST_PUPIL_NAME, saveClassList } from '../../../services/storage/rooms.js';
import { Panel } from '../../../ui/panel.js';
import { askForText, askToPick, confirmFirst } from '../../../ui/sheet.js';
import { ClassListField } from './class-list.js';
import { dashboardText, reportText } from './messages/index.js';
import { byName, type Pupil, type RoomClient } from './room-client.js';

/** The class: its list, its names to put right, and whether it sees the ranking. */
export class PupilsPanel extends Panel {
  readonly #client: RoomClient;
  readonly #classList = new ClassListField();

  constructor(client: RoomClient) {
    super();
    this.#client = client;
    subscribeWhileConnected(this, [client]);
  }

  async #rename(pupil: Pupil): Promise<void> {
    const { renameOf, newName, rename, askToMerge, mergeWarning, merge } = dashboardText;
    const field = { label: newName, value: pupil.name, longest: LONGEST_PUPIL_NAME, action: rename };
    const name = await askForText(renameOf(pupil), field);
    if (!name) return;
    try {
      await this.#client.renamePupil(pupil, name);
    } catch (error) {
      if (!(error instanceof ApiError) || error.reason !== 'name-taken') throw error;
      if (await confirmFirst(askToMerge, mergeWarning({ name: pupil.name, other: name }), merge))
        await this.#client.renamePupil(pupil, name, { merge: true });
    }
  }

  async #merge(pupil: Pupil): Promise<void> {
    const { mergeOf, samePupilAs, merge, aboutMerging } = dashboardText;
    const others = byName(this.#client.attendance.pupils).filter(({ id }) => id !== pupil.id);
    const field = { label: samePupilAs(pupil), choices: others.map(({ name }) => name), action: merge };
    const name = await askToPick(mergeOf(pupil), field, aboutMerging);
    if (name) await this.#client.renamePupil(pupil, name, { merge: true });
  }

  async #remove(pupil: Pupil): Promise<void> {
    const { askToRemovePupil, removePupilWarning, remove } = dashboardText;
    if (await confirmFirst(askToRemovePupil, removePupilWarning(pupil), remove))
      await this.#client.removePupil(pupil);
  }

  async #saveClassList(): Promise<string> {
    const classList = await this.#classList.names();
    await this.#client.set({ classList });
    this.#classList.show(classList);
    saveClassList(classList);
    return dashboardText.classListSaved;
  }

  #row(pupil: Pupil): TemplateResult {
    const { name } = pupil;
    const canMerge = this.#client.attendance.pupils.length > 1;
    return html`<li>
      <div>
        <bdi>${name}</bdi>
        <p class="soft">${reportText.statuses[pupil.status]}</p>
      </div>
      <div class="row" ?hidden=${pupil.id === null}>
        ${this.rowButton(dashboardText.rename, dashboardText.renameOf({ name }), () => this.#rename(pupil))}
        ${canMerge ? this.rowButton(dashboardText.merge, dashboardText.mergeOf({ name }), () => this.#merge(pupil)) : nothing}
        ${this.rowButton(dashboardText.remove, dashboardText.removePupilOf({ name }), () => this.#remove(pupil))}
      </div>
    </li>`;
  }

  protected override willUpdate(): void {
    if (!this.#classList.isChanged) this.#classList.show(this.#client.room.classList);
  }

  protected override render(): TemplateResult {
    const client = this.#client;
    const { showsRanking } = client.room;
    const setRanking = (isOn: boolean): Promise<void> =>
      this.runTask(() => client.set({ showsRanking: isOn }));
    return html`<details class="card">
      <summary>${dashboardText.pupilsAndList}</summary>
      <div class="stack">
        ${tickBox(dashboardText.showsRanking, showsRanking, setRanking)}
        <ul class="items" aria-label=${dashboardText.pupils}>
          ${repeat(
            byName(client.attendance.pupils),
            ({ id, name }) => id ?? name,
            (pupil) => this.#row(pupil),
          )}
        </ul>
        ${this.#classList}
        <div class="row">${this.button(dashboardText.saveClassList, () => this.#saveClassList())}</div>
        ${this.renderStatus()}
      </div>
    </details>`;
  }
}

customElements.define('room-pupils', PupilsPanel);
