import { html, type TemplateResult } from 'lit';
import { Problem } from '../problem.js';
import { text } from '../texts/index.js';
import { valueOf } from '../ui/panel.js';

const MOST_NAMES = 500;
export const LONGEST_NAME = 40;
/** The first row of a register that was copied from a spreadsheet. */
const HEADER = /^((first|last|given|family|full|(sur|fore)?names?|pupils?|students?),? ?){1,4}$/i;
const texts = text.classList;

/** A name on each line, or one line of names with commas. It is checked here too, so that the catalogue can name the fault. */
export function readClassList(typed: string): string[] {
  const names = typed
    .split(typed.trim().includes('\n') ? '\n' : /[,;]/)
    .map((line) =>
      line
        .replace(/^\s*(\d+[.)\t]|[•*-])\s*/, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((name, place) => name && !(place === 0 && HEADER.test(name)));
  if (names.length > MOST_NAMES) throw new Problem(texts.tooMany(MOST_NAMES, names.length));
  const seen = new Set<string>();
  for (const name of names) {
    if (Array.from(name).length > LONGEST_NAME)
      throw new Problem(texts.tooLong(LONGEST_NAME, name.slice(0, 60)));
    if (seen.has(name.toLowerCase())) throw new Problem(texts.twice(name));
    seen.add(name.toLowerCase());
  }
  return names;
}

export function classListBox(names: string, onInput: (typed: string) => void): TemplateResult {
  return html`<label
      >${texts.label}<textarea
        rows="4"
        .value=${names}
        @input=${(event: Event) => onInput(valueOf(event))}
      ></textarea>
    </label>
    <p class="soft">${texts.about}</p>`;
}
