import { html, nothing, type TemplateResult } from 'lit';
import { text } from '../texts/index.js';
import { byName } from './open-room.js';
import { countKnown, describeStatus, SIGNS, slipsOf, type Mark, type Report } from './report.js';

const texts = text.report;

/** Paper has room for the first slip alone, and for how many more there were. */
function cell(mark: Mark | null): TemplateResult {
  if (!mark) return html`<td></td>`;
  const [first, ...others] = slipsOf(mark);
  const more = html`<span class="on-screen">${others.map((slip) => html`, <bdi>${slip}</bdi>`)}</span
    ><span class="on-paper"> +${others.length}</span>`;
  return html`<td class=${mark.grade}>
    <span role="img" aria-label=${texts.grades[mark.grade]}>${SIGNS[mark.grade]}</span>
    <bdi>${first}</bdi>${others.length > 0 ? more : nothing}
  </td>`;
}

type Pupil = Report['pupils'][number];

function scoreOf({ marks, best }: Pupil): string {
  if (marks.length === 0) return String(best ?? '');
  const tried = marks.filter(Boolean).length;
  return tried > 0 ? texts.outOf(countKnown(marks), tried) : '';
}

function row(pupil: Pupil, shown: number): TemplateResult {
  const { name, status, marks } = pupil;
  return html`<tr>
    <th scope="row"><bdi>${name}</bdi></th>
    <td class="tally">
      ${scoreOf(pupil)} ${status === 'finished' ? nothing : html`<i>${describeStatus(pupil)}</i>`}
    </td>
    ${marks.slice(0, shown).map(cell)}
  </tr>`;
}

/** Pupils by the first `shown` words. A game that has no words shows each pupil's best. */
export function reportGrid({ words, pupils }: Report, shown: number): TemplateResult {
  const headings = words
    .slice(0, shown)
    .map(
      ({ word, missed, tried }) =>
        html`<th scope="col">
          <bdi>${word}</bdi><small>${tried > 0 ? texts.knownBy(tried - missed, tried) : nothing}</small>
        </th>`,
    );
  return html`<div class="grid" tabindex="0" role="group" aria-label=${texts.grid}>
    <table>
      <thead>
        <tr>
          <th scope="col">${texts.pupil}</th>
          <th scope="col">${words.length > 0 ? texts.known : texts.best}</th>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${byName(pupils).map((pupil) => row(pupil, shown))}
      </tbody>
    </table>
  </div>`;
}
