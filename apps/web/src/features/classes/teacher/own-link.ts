import { html, type TemplateResult } from 'lit';
import { ownerLink } from '../../../services/storage/classes.js';
import { copyBox } from '../../../ui/copy-box.js';
import { storageWarning } from '../../../ui/storage-warning.js';
import type { ClassClient } from './client/class-client.js';
import { settingsText } from './messages/index.js';

/** The link that holds the teacher's key. It is the only way back to the class from anywhere else. */
export function ownLink(client: ClassClient): TemplateResult {
  return html`<p>${settingsText.aboutYourLink}</p>
    ${storageWarning(settingsText.safariAdvice)}
    <details>
      <summary>${settingsText.showLink}</summary>
      ${copyBox(settingsText.yourLink, ownerLink(client))}
    </details>`;
}
