import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { follow } from '../../../lib/store.js';
import { ApiError } from '../../../services/api/client.js';
import { keepClassList, LONGEST_PUPIL_NAME } from '../../../services/storage/rooms.js';
import { text } from '../../../texts/index.js';
import { tickBox } from '../../../ui/fields.js';
import { Panel } from '../../../ui/panel.js';
import { askForText, askToPick, confirmFirst } from '../../../ui/sheet.js';
import { ClassListField } from './class-list.js';
import { byName, type OpenRoom, type Pupil } from './room-client.js';

const texts = text.desk;

/** The class: its list, its names to put right, and whether it sees the ranking. */
export class PupilsPanel extends Panel {
  readonly #open: OpenRoom;
  readonly #classList = new ClassListField();

  constructor(open: OpenRoom) {
    super();
    this.#open = open;
    follow(this, [open]);
  }

  #othersThan({ id }: Pupil): Pupil[] {
    return byName(this.#open.register.pupils).filter((other) => other.id !== id);
  }

  async #rename(pupil: Pupil): Promise<void> {
    const field = {
      label: texts.newName,
      value: pupil.name,
      longest: LONGEST_PUPIL_NAME,
      action: texts.rename,
    };
    const name = await askForText(texts.renameOf(pupil.name), field);
    if (!name) return;
    try {
      await this.#open.renamePupil(pupil, name);
    } catch (error) {
      if (!(error instanceof ApiError) || error.reason !== 'name-taken') throw error;
      if (await confirmFirst(texts.askToMerge, texts.mergeWarning(pupil.name, name), texts.merge))
        await this.#open.renamePupil(pupil, name, { merge: true });
    }
  }

  async #merge(pupil: Pupil): Promise<void> {
    const others = this.#othersThan(pupil).map(({ name }) => name);
    const name = await askToPick(
      texts.mergeOf(pupil.name),
      { label: texts.samePupilAs(pupil.name), choices: others, action: texts.merge },
      texts.aboutMerging,
    );
    if (name) await this.#open.renamePupil(pupil, name, { merge: true });
  }

  async #remove(pupil: Pupil): Promise<void> {
    if (await confirmFirst(texts.askToRemovePupil, texts.removePupilWarning(pupil.name), texts.remove))
      await this.#open.removePupil(pupil);
  }

  async #saveClassList(): Promise<string> {
    const classList = await this.#classList.names();
    await this.#open.set({ classList });
    this.#classList.show(classList);
    keepClassList(classList);
    return texts.classListSaved;
  }

  #row(pupil: Pupil): TemplateResult {
    const { name } = pupil;
    const canMerge = this.#open.register.pupils.length > 1;
    return html`<li>
      <div>
        <bdi>${name}</bdi>
        <p class="soft">${text.report.statuses[pupil.status]}</p>
      </div>
      <div class="row" ?hidden=${pupil.id === null}>
        ${this.rowButton(texts.rename, texts.renameOf(name), () => this.#rename(pupil))}
        ${canMerge ? this.rowButton(texts.merge, texts.mergeOf(name), () => this.#merge(pupil)) : nothing}
        ${this.rowButton(texts.remove, texts.removePupilOf(name), () => this.#remove(pupil))}
      </div>
    </li>`;
  }

  protected override willUpdate(): void {
    if (!this.#classList.isChanged) this.#classList.show(this.#open.room.classList ?? []);
  }

  protected override render(): TemplateResult {
    const open = this.#open;
    const { showsRanking = true } = open.room;
    const setRanking = (isOn: boolean): Promise<void> => this.attempt(() => open.set({ showsRanking: isOn }));
    return html`<details class="box">
      <summary>${texts.pupilsAndList}</summary>
      <div class="stack">
        ${tickBox(texts.showsRanking, showsRanking, setRanking)}
        <ul class="items" aria-label=${texts.pupils}>
          ${repeat(
            byName(open.register.pupils),
            ({ id, name }) => id ?? name,
            (pupil) => this.#row(pupil),
          )}
        </ul>
        ${this.#classList}
        <div class="row">
          <button class="button" @click=${this.pressing(() => this.#saveClassList())}>
            ${texts.saveClassList}
          </button>
        </div>
        ${this.renderNews()}
      </div>
    </details>`;
  }
}

customElements.define('room-pupils', PupilsPanel);
