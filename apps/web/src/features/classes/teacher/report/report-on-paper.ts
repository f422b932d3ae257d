// A room's report as it is printed. A grid would not fit, so this is a list, in full, on as many pages as it takes.
import { html, nothing, type TemplateResult } from 'lit';
import { byName } from '../../../../lib/by-name.js';
import type { ClassClient } from '../client/class-client.js';
import { inARow } from '../client/wording.js';
import { reportText } from '../messages/index.js';
import { scoreOf } from './report-grid.js';
import { SIGNS, slipsOf, type Report } from './report.js';

function pupilOnPaper(
  client: ClassClient,
  { words }: Report,
  pupil: Report['pupils'][number],
): TemplateResult {
  const slips = pupil.marks.flatMap((mark, place) =>
    mark && mark.grade !== 'known'
      ? html`<li>
          ${SIGNS[mark.grade]} <b><bdi>${words[place]?.word}</bdi></b
          >${slipsOf(mark).length > 0 ? ': ' : ''}${inARow(slipsOf(mark))}
        </li>`
      : [],
  );
  const status = pupil.status === 'finished' ? '' : reportText.statuses[pupil.status];
  return html`<section>
    <h3>
      <bdi>${client.nameOf(pupil.id)}</bdi>
      <span>${[scoreOf(pupil), status].filter(Boolean).join(' · ')}</span>
    </h3>
    ${
      slips.length > 0
        ? html`<ul>
            ${slips}
          </ul>`
        : nothing
    }
  </section>`;
}

export function reportOnPaper(client: ClassClient, report: Report): TemplateResult {
  const words = report.words.map(
    ({ word, missed, tried }) =>
      html`<li>
        <b><bdi>${word}</bdi></b>
        ${tried > 0 ? reportText.knownBy({ count: tried - missed, tried }) : nothing}
      </li>`,
  );
  return html`<div class="on-paper report-on-paper">
    ${
      words.length > 0
        ? html`<ul>
            ${words}
          </ul>`
        : nothing
    }
    <div>${byName(report.pupils).map((pupil) => pupilOnPaper(client, report, pupil))}</div>
  </div>`;
}
