import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice } from './content.js';

/** A checkbox. */
export function tickBox(label: string, isOn: boolean, onChange: (isOn: boolean) => unknown): TemplateResult {
  const change = ({ target }: Event): unknown => onChange((target as HTMLInputElement).checked);
  return html`<label class="tick"
    ><input type="checkbox" .checked=${live(isOn)} @change=${change} />${label}</label
  >`;
}

/** A drop-down list. */
export function menu<Value>(
  label: string,
  offered: readonly Choice<Value>[],
  chosen: Value,
  onChange: (value: Value) => unknown,
): TemplateResult {
  const options = offered.map(
    ([value, name, language], place) =>
      html`<option
        value=${place}
        lang=${language ?? nothing}
        ?selected=${value === chosen}
        .selected=${live(value === chosen)}
      >
        ${name}
      </option>`,
  );
  const change = ({ target }: Event): unknown =>
    onChange(offered[Number((target as HTMLSelectElement).value)]?.[0] as Value);
  return html`<label
    ><span>${label}</span
    ><select @change=${change}>
      ${options}
    </select></label
  >`;
}

/** Radio buttons side by side. Its label names the group, so no two on a page may share one. A choice of on or off has its label beside it. */
export function choices<Value>(
  label: string,
  offered: readonly Choice<Value>[],
  chosen: Value,
  onChange: (value: Value) => unknown,
): TemplateResult {
  const radios = offered.map(
    ([value, name]) =>
      html`<label
        ><input
          type="radio"
          name=${label}
          .checked=${live(value === chosen)}
          @change=${() => onChange(value)}
        /><span>${name}</span></label
      >`,
  );
  return html`<fieldset class="choices ${typeof chosen === 'boolean' ? 'switch' : ''}">
    <legend>${label}</legend>
    <div>${radios}</div>
  </fieldset>`;
}
