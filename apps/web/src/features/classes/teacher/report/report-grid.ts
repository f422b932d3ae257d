import { html, nothing, type TemplateResult } from 'lit';
import { byName } from '../../../../lib/by-name.js';
import type { ClassClient } from '../client/class-client.js';
import { inARow, pupilLink } from '../client/wording.js';
import { reportText } from '../messages/index.js';
import { SIGNS, slipsOf, tallyOf, type Mark, type Report } from './report.js';

function cell(mark: Mark | null): TemplateResult {
  if (!mark) return html`<td></td>`;
  return html`<td class=${mark.grade}>
    <div>
      <span role="img" aria-label=${reportText.grades[mark.grade]}>${SIGNS[mark.grade]}</span>
      ${inARow(slipsOf(mark))}
    </div>
  </td>`;
}

type Row = Report['pupils'][number];

/** A game that has no words shows a pupil's best. */
export function scoreOf({ marks, best }: Row): string {
  return marks.length === 0 ? String(best ?? '') : tallyOf(marks);
}

function row(client: ClassClient, pupil: Row, shown: number): TemplateResult {
  const { id, status, marks } = pupil;
  return html`<tr>
    <th scope="row">${pupilLink(client, id)}</th>
    <td class="tally">
      ${scoreOf(pupil)} ${status === 'finished' ? nothing : html`<i>${reportText.statuses[pupil.status]}</i>`}
    </td>
    ${marks.slice(0, shown).map(cell)}
  </tr>`;
}

/** Pupils by the first `shown` words. */
export function reportGrid(client: ClassClient, { words, pupils }: Report, shown: number): TemplateResult {
  const headings = words
    .slice(0, shown)
    .map(
      ({ word, missed, tried }) =>
        html`<th scope="col">
          <bdi>${word}</bdi
          ><small>${tried > 0 ? reportText.knownBy({ count: tried - missed, tried }) : nothing}</small>
        </th>`,
    );
  return html`<div class="grid scrolls on-screen" tabindex="0" role="group" aria-label=${reportText.grid}>
    <table>
      <thead>
        <tr>
          <th scope="col">${reportText.pupil}</th>
          <th scope="col">${words.length > 0 ? reportText.known : reportText.best}</th>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${byName(pupils).map((pupil) => row(client, pupil, shown))}
      </tbody>
    </table>
  </div>`;
}
