import { card } from '@orbit-arcade/elements/design';
import { html, type TemplateResult } from 'lit';
import type { ClassClient } from './client/class-client.js';
import type { View } from './client/links.js';
import { pupilsText, todayText } from './messages/index.js';

/** What a new class needs, in order. It stands in the overview's place until some work is set. */
export function firstSteps(client: ClassClient): TemplateResult {
  const { listed } = client;
  const step = (view: View, label: string, about: string, isNext: boolean): TemplateResult =>
    html`<li>
      <p>${about}</p>
      <a class="button ${isNext ? 'main' : ''}" href=${client.link(view)}>${label}</a>
    </li>`;
  const needsPupils = listed.length === 0;
  return card(
    todayText.firstSteps,
    html`<ol class="first-steps">
      ${step('pupils', needsPupils ? pupilsText.add : todayText.sortGroups, needsPupils ? todayText.aboutAdding : todayText.aboutGroups({ count: listed.length }), needsPupils)}
      ${step('cards', pupilsText.printCards, todayText.aboutCards, false)}
      ${step('set', todayText.setFirstWork, todayText.aboutWork, !needsPupils)}
    </ol>`,
  );
}
