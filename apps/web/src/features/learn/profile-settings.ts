import { button, menu, tickBox } from '@orbit-arcade/elements/design';
import { html, type TemplateResult } from 'lit';
import {
  amendProfile,
  LONGEST_PROFILE_NAME,
  removeProfile,
  type Profile,
} from '../../services/storage/profiles.js';
import { valueOf } from '../../ui/panel.js';
import { confirmFirst } from '../../ui/sheet.js';
import { nameOfProfile } from '../review/who-plays.js';
import { yearChoices } from '../word-lists/course.js';
import { courseText } from '../word-lists/messages/index.js';
import { learnText } from './messages/index.js';

async function askToRemoveProfile(profile: Profile): Promise<void> {
  const question = learnText.askToRemove({ name: nameOfProfile(profile) });
  if (await confirmFirst(question, learnText.removeWarning, learnText.remove)) removeProfile(profile.id);
}

export function profileSettings(profile: Profile): TemplateResult {
  const amend = (parts: Partial<Profile>): void => amendProfile(profile.id, parts);
  return html`<details class="card">
    <summary>${learnText.settings}</summary>
    <div class="stack">
      <div class="fields">
        <label
          >${learnText.name}<input
            maxlength=${LONGEST_PROFILE_NAME}
            autocomplete="off"
            .value=${profile.name}
            @input=${(event: Event) => amend({ name: valueOf(event).trimStart() })}
        /></label>
        ${menu(courseText.year, yearChoices(), profile.year, (year) => amend({ year }))}
      </div>
      ${tickBox(courseText.tiles, profile.isEarlyReader, (isEarlyReader) => amend({ isEarlyReader }))}
      <div class="row">
        ${button(learnText.remove, () => askToRemoveProfile(profile), { kind: 'danger' })}
      </div>
    </div>
  </details>`;
}
