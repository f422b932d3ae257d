import { card } from '@orbit-arcade/elements/design';
import { html, nothing, type TemplateResult } from 'lit';
import { AppError } from '../../../lib/errors.js';
import { errorsText } from '../../../lib/messages/index.js';
import { readAbout } from '../../../services/api/about.js';
import { allClasses } from '../../../services/storage/classes.js';
import { ClassForm } from './class-form.js';
import { teacherLink } from './client/links.js';
import { classFormText } from './messages/index.js';

/** The classes whose keys this device has, and a form for a new one. */
export async function myClasses(): Promise<TemplateResult> {
  const about = await readAbout();
  if (!about) throw new AppError(errorsText.noScoreboard);
  const links = allClasses().map(
    ({ id, title }) =>
      html`<a class="button strong" href=${teacherLink('class', id)}><bdi>${title}</bdi></a>`,
  );
  return html`${links.length > 0 ? html`<div class="row">${links}</div>` : nothing}
  ${card(classFormText.startClass, new ClassForm(about))}`;
}
