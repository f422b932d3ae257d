import { html, type TemplateResult } from 'lit';

export function nameForm(
  label: string,
  action: string,
  onSubmit: (event: SubmitEvent) => unknown,
  { name = '', longest = 20, kind = 'main' } = {},
): TemplateResult {
  return html`<form class="row" @submit=${onSubmit}>
    <label
      >${label}<input name="nickname" required maxlength=${longest} autocomplete="off" .value=${name}
    /></label>
    <button class="button ${kind}">${action}</button>
  </form>`;
}
