import { html, type TemplateResult } from 'lit';
import type { Choice } from './content.js';

function onArrowKey(event: KeyboardEvent): void {
  const all = [...(event.currentTarget as Element).querySelectorAll('button')];
  const place = all.indexOf(event.target as HTMLButtonElement);
  const places: Partial<Record<string, number>> = {
    ArrowLeft: place - 1,
    ArrowRight: (place + 1) % all.length,
    Home: 0,
    End: -1,
  };
  const next = places[event.key];
  if (next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  all.at(next)?.focus();
  all.at(next)?.click();
}

/** A row of tabs, and under it the panel of the chosen one. */
export function tabs<Value>(
  label: string,
  offered: readonly Choice<Value>[],
  chosen: Value,
  onChange: (value: Value) => unknown,
  panel: unknown,
): TemplateResult {
  const row = offered.map(
    ([value, name]) =>
      html`<button
        role="tab"
        aria-selected=${value === chosen}
        tabindex=${value === chosen ? 0 : -1}
        @click=${() => onChange(value)}
      >
        ${name}
      </button>`,
  );
  const [, title] = offered.find(([value]) => value === chosen) ?? [];
  return html`<div class="tabs" role="tablist" aria-label=${label} @keydown=${onArrowKey}>${row}</div>
    <div class="stack" role="tabpanel" aria-label=${title ?? label}>${panel}</div>`;
}
