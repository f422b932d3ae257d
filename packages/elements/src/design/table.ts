import { html, type TemplateResult } from 'lit';
import type { Content } from './content.js';

/** A table whose rows begin with their heading. The row at `marked` stands out. */
export function table(
  caption: string,
  headings: readonly Content[],
  rows: readonly (readonly unknown[])[],
  marked = -1,
): TemplateResult {
  return html`<table>
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([heading, ...cells], index) =>
          html`<tr class=${index === marked ? 'marked' : ''}>
            <th scope="row">${heading}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
