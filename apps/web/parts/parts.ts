// Every part of the design system, light and dark. `pnpm dev` serves it at /parts/, and the build leaves it out.
import {
  button,
  card,
  choices,
  emptyState,
  figure,
  icon,
  ICONS,
  menu,
  sheetHead,
  table,
  tabs,
  tickBox,
  tool,
} from '@orbit-arcade/elements/design';
import { html, render, type TemplateResult } from 'lit';

const ROLES = [
  'back',
  'panel',
  'veil',
  'line',
  'ink',
  'soft',
  'heading',
  'accent',
  'good',
  'nearly',
  'bad',
  'danger',
];
const SIZES = ['largest', 'larger', 'large', 'small'];
const PLANETS = ['Mercury', 'Venus', 'Earth'].map((name) => [name, name] as const);

let planet = 'Venus';

function choose(chosen: string): void {
  planet = chosen;
  draw();
}

function scales(): TemplateResult[] {
  const swatches = ROLES.map(
    (role) => html`<p class="swatch"><i .style=${`background:var(--${role})`}></i>--${role}</p>`,
  );
  const sizes = SIZES.map((size) => html`<b .style=${`font-size:var(--${size})`}>--${size}</b>`);
  const spaces = [1, 2, 3, 4, 5, 6].map(
    (step) => html`<p><i class="measure" .style=${`width:var(--gutter-${step})`}></i> --gutter-${step}</p>`,
  );
  return [
    card('Colour roles', html`<div class="row">${swatches}</div>`),
    card(
      'Type',
      html`<div class="row">${sizes}</div>
        <p>Text, <span class="soft">soft text</span> and <span class="display">a game's name</span></p>`,
    ),
    card('Space', html`<div class="row">${spaces}</div>`),
  ];
}

function parts(theme: string): TemplateResult[] {
  const buttons = ['main', 'strong', 'plain', 'slim', 'quiet', 'danger'].map((kind) =>
    button(kind, draw, { kind }),
  );
  const tools = Object.entries(ICONS).map(([name, path]) => tool(name, path, draw));
  return [
    card(
      'button, tool',
      html`<div class="row">${buttons}${button('off', draw, { off: true })}</div>
        <div class="row">${tools}</div>`,
    ),
    card(
      'Fields: menu, choices, tickBox',
      html`<label>A field<input placeholder="Its hint" /></label> ${menu('A menu', PLANETS, planet, choose)}
        ${choices(`Choices, ${theme}`, PLANETS, planet, choose)}
        ${tickBox('A tick box', true, () => undefined)}`,
    ),
    card('tabs', tabs('Planets', PLANETS, planet, choose, html`<p>The panel of ${planet}.</p>`)),
    card(
      'figure',
      html`<div class="figures">
        ${figure('Score', 120)}${figure('Best', 90)}
        <p class="badge">A badge</p>
      </div>`,
    ),
    card(
      'table',
      table(
        'Its caption',
        ['Planet', 'Moons'],
        [
          ['Venus', 0],
          ['Earth', 1],
          ['Mars', 2],
        ],
        1,
      ),
    ),
    card(
      'emptyState',
      emptyState(ICONS.trophy, 'Nothing is here yet.', button('The next step', draw, { kind: 'main' })),
    ),
    html`<dialog open class="sheet" aria-label="A sheet">
      ${sheetHead(html`<h2>sheetHead</h2>`, 'Close', draw)}
      <p class="sheet-body row">${icon(ICONS.help)} A sheet stands over a page or a game.</p>
    </dialog>`,
  ];
}

function draw(): void {
  const columns = ['light', 'dark'].map(
    (theme) => html`<div class="stack" data-theme=${theme}>${scales()}${parts(theme)}</div>`,
  );
  render(columns, document.querySelector('main') as HTMLElement);
}

draw();
