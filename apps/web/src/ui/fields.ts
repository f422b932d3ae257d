import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from './panel.js';

export type Choice<T> = readonly [value: T, label: string, language?: string];

export function tickBox(label: string, isOn: boolean, onChange: (isOn: boolean) => unknown): TemplateResult {
  const change = ({ target }: Event): unknown => onChange((target as HTMLInputElement).checked);
  return html`<label class="tick"
    ><input type="checkbox" .checked=${live(isOn)} @change=${change} />${label}</label
  >`;
}

export function menu<T>(
  label: string,
  choices: readonly Choice<T>[],
  chosen: T,
  onChange: (value: T) => unknown,
): TemplateResult {
  const options = choices.map(
    ([value, name, language], place) =>
      html`<option value=${place} lang=${language ?? nothing} .selected=${live(value === chosen)}>
        ${name}
      </option>`,
  );
  const change = (event: Event): unknown => onChange(choices[Number(valueOf(event))]?.[0] as T);
  return html`<label
    >${label}<select @change=${change}>
      ${options}
    </select></label
  >`;
}

/** A row of buttons, one of which is pressed. */
export function switcher<T>(
  label: string,
  choices: readonly Choice<T>[],
  chosen: T,
  onChange: (value: T) => unknown,
): TemplateResult {
  const buttons = choices.map(
    ([value, name]) =>
      html`<button class="button" aria-pressed=${value === chosen} @click=${() => onChange(value)}>
        ${name}
      </button>`,
  );
  return html`<div class="row" role="group" aria-label=${label}>${buttons}</div>`;
}
