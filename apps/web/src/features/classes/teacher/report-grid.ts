import { html, nothing, type TemplateResult } from 'lit';
import { reportText } from './messages/index.js';
import { countKnown, SIGNS, slipsOf, type Mark, type Report } from './report.js';
import { byName } from './room-client.js';

/** As many words as fit across a sheet of paper, and as many characters as do so in the usual size. */
export const WORDS_ON_A_PAGE = 20;
const CHARACTERS_ON_A_PAGE = 140;
const BESIDE_A_WORD = 5;

/** Paper has room for the first slip alone, and for how many more there were. */
function cell(mark: Mark | null): TemplateResult {
  if (!mark) return html`<td class="of-word"></td>`;
  const [first, ...others] = slipsOf(mark);
  const more = html`<span class="on-screen">${others.map((slip) => html`, <bdi>${slip}</bdi>`)}</span
    ><span class="on-paper"> +${others.length}</span>`;
  return html`<td class="of-word ${mark.grade}">
    <div>
      <span role="img" aria-label=${reportText.grades[mark.grade]}>${SIGNS[mark.grade]}</span>
      <bdi>${first}</bdi>${others.length > 0 ? more : nothing}
    </div>
  </td>`;
}

type Pupil = Report['pupils'][number];

function scoreOf({ marks, best }: Pupil): string {
  if (marks.length === 0) return String(best ?? '');
  const shown = marks.filter((mark) => mark?.wasShown).length;
  const marked = marks.filter(Boolean).length - shown;
  return [
    marked > 0 && reportText.outOf({ known: countKnown(marks), tried: marked }),
    shown > 0 && reportText.shownWords({ count: shown }),
  ]
    .filter(Boolean)
    .join(', ');
}

function row(pupil: Pupil, shown: number): TemplateResult {
  const { name, status, marks } = pupil;
  return html`<tr>
    <th scope="row"><bdi>${name}</bdi></th>
    <td class="tally">
      ${scoreOf(pupil)} ${status === 'finished' ? nothing : html`<i>${reportText.statuses[pupil.status]}</i>`}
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
        html`<th scope="col" class="of-word">
          <bdi>${word}</bdi
          ><small>${tried > 0 ? reportText.knownBy({ count: tried - missed, tried }) : nothing}</small>
        </th>`,
    );
  const width = words
    .slice(0, WORDS_ON_A_PAGE)
    .reduce((sum, { word }) => sum + word.length + BESIDE_A_WORD, 0);
  return html`<div
    class="grid scrolls ${width > CHARACTERS_ON_A_PAGE ? 'dense' : ''}"
    tabindex="0"
    role="group"
    aria-label=${reportText.grid}
  >
    <table>
      <thead>
        <tr>
          <th scope="col">${reportText.pupil}</th>
          <th scope="col">${words.length > 0 ? reportText.known : reportText.best}</th>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${byName(pupils).map((pupil) => row(pupil, shown))}
      </tbody>
    </table>
  </div>`;
}
