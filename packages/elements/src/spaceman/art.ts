import type { SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, svg, type TemplateResult } from 'lit';

/** The rocket's parts, back to front: a shape, where its warning sign goes, and the miss that lights it. */
const PARTS = [
  ['M-26-78C-50-62-57-38-54-6L-22-30z', -42, -38, 1],
  ['M26-78C50-62 57-38 54-6L22-30z', 42, -38, 2],
  ['M-16-25h32l7 20h-46z', 0, -13, 3],
  ['M-29-122C-39-92-37-52-24-22H24C37-52 39-92 29-122z', 0, -44, 5],
  ['M-29-122C-23-144-12-160 0-172 12-160 23-144 29-122Q0-114-29-122z', 0, -139, 4],
] as const;

const MOUTHS = { calm: 'M-5 5q5 5 10 0', worried: 'M-4 8q4-4 8 0', glad: 'M-6 4a6 6 0 0 0 12 0z' };
const BURST =
  'M0-92l17 45 40-32-10 48 50 3-40 30 35 36-49-4 2 50-36-35-28 42-9-49-48 14 26-42-45-21 47-14-22-45 46 19z';
const PUFFS = [
  [-34, 13],
  [36, 14],
  [-56, 10],
  [58, 11],
  [-74, 7],
  [77, 7],
] as const;

/** Points scattered by two irrational strides, so that the sky is the same on every visit. */
function stars(count: number, from: number): string {
  const place = (index: number): string =>
    `M${Math.round(((index * 0.7549) % 1) * 1000 - 500)} ${Math.round(((index * index * 0.0618 + index * 0.57) % 1) * 620 - 560)}h0`;
  return Array.from({ length: count }, (_, index) => place(from + index)).join('');
}

const SKY = svg`<g class="stars"><path d=${stars(520, 0)} /><path d=${stars(70, 600)} /><path d=${stars(70, 700)} /></g>`;

function face(mood: keyof typeof MOUTHS): TemplateResult {
  return svg`<circle r="21" fill="#dfe6ff" /><circle r="16" fill="#ffcf9f" />
    <path d="M-15-5q5-13 18-11 10 2 12 11-8-1-12-6-6 6-18 6" fill="#6b3b2a" stroke="none" />
    <path d="M-10 4h0M10 4h0" stroke="#ff9d8a" stroke-width="5" />
    <path d="M-6-1v1M6-1v1" stroke-width="3.6" /><path d=${MOUTHS[mood]} fill=${mood === 'glad' ? '#c23b4e' : 'none'} stroke-width="1.8" />`;
}

const PLANET = svg`<g class="planet" stroke="none">
  <circle r="22" fill="#f7a8c4" />
  <path d="M-20-9q20 9 40-1l2 8q-22 10-44 1" fill="#e47fb0" />
  <path d="M-21-7C-62 12 14 24 36 4q6-8-15-10" fill="none" stroke="#ffe3a3" stroke-width="3.5" />
</g>`;

const MISHAP = svg`<g class="burst">
    <path d=${BURST} fill="#ff7a33" />
    <path d=${BURST} fill="#ffe45c" stroke="none" transform="scale(.6) rotate(20)" />
  </g>
  <g class="jumper">
    <path d="M-46-52-13 22M46-52 13 22M-15-52-6-16M15-52 6-16" stroke="#dfe6ff" stroke-width="1.2" />
    <path d="M-46-52a46 44 0 0 1 92 0q-15-9-31 0-15-9-30 0-16-9-31 0" fill="#ff6b81" />
    <path d="M-15-52Q-14-84 0-96q14 12 15 44-15-9-30 0" fill="#fff" />
    <path d="M-9 26-24 12M9 26l16-14M-6 38l-4 15M6 38l5 14" stroke="#dfe6ff" stroke-width="9" />
    <rect x="-12" y="16" width="24" height="26" rx="8" fill="#fff" />
    <path d="M-4 30h8" stroke="#37b7e8" stroke-width="5" />
    ${face('glad')}
  </g>`;

function ground(progress: number): TemplateResult {
  const swing = `transform:rotate(${progress * -80}deg)`;
  return svg`<g class="ground">
    <path
      d="M112-186a20 20 0 1 0 8 34 19 19 0 0 1-8-34"
      fill="#fff3c4"
      stroke="none"
      transform="translate(-22)"
    />
    <path
      d="M-900 9v-40l330-30 170 34 130-46 90 40 70-26 120 36 130-40 90 28 110-44 140 46 520-20V9z"
      fill="#2f2573"
      stroke="none"
    />
    <path d="M-900 60V-4q400-34 760-4T180-10 900-4v64z" fill="#171246" stroke="none" />
    <path d="M128-8a24 24 0 0 1 48 0zM156-29l14-16" fill="#4a41a3" stroke="#4a41a3" stroke-width="5" />
    <path d="M145-16h0m13 0h0" stroke="#ffd76a" stroke-width="5" />
    <g fill="none" stroke="#8f8ad6" stroke-width="3">
      <path d="M-98 0v-150h22V0m-22 0 22-25-22-25 22-25-22-25 22-25-22-25m11 0v-16" />
      ${[-108, -80].map((y) => svg`<g transform="translate(-76 ${y})"><path class="arm" d="M0-4h40v7H0" .style=${swing} /></g>`)}
    </g>
    <circle cx="-87" cy="-168" r="4" fill="#ff6b6b" stroke="none" />
    ${[0, 1, 2, 3, 4].map((lamp) => svg`<circle class="lamp ${progress * 5 > lamp ? 'on' : ''}" cx="-87" cy=${-22 - lamp * 27} r="5.5" />`)}
    <path d="M-108 12l6-16H72l8 16z" fill="#6560b5" />
    <path d="M-94 4H68" stroke="#ffd700" stroke-width="4" stroke-dasharray="9 11" stroke-linecap="butt" />
  </g>`;
}

function rocket(warnings: number, mood: keyof typeof MOUTHS): TemplateResult {
  const parts = PARTS.map(
    ([shape, x, y, miss]) => svg`<g class="part part${miss} ${warnings >= miss ? 'warning' : ''}">
      <path class="glow" d=${shape} /><path d=${shape} />
      <g class="sign" transform="translate(${x} ${y})">
        <path d="M0-9l9 16H-9z" fill="#fff" stroke-width="1.5" /><path d="M0-3v4m0 3.5v0" stroke-width="2" />
      </g>
    </g>`,
  );
  return svg`${parts}
    <g class="porthole">
      <path d="M22-114c7 26 6 58-4 86h-9c11-26 15-56 13-86" fill="#15104022" stroke="none" />
      <path d="M-14-136q4-13 11-22" stroke="#fff8" stroke-width="3.5" fill="none" />
      <g transform="translate(0-86)">${face(mood)}</g>
    </g>`;
}

/** The launch site. Only the pieces that move get `--progress`, from 0 to 1, so that a hit restyles nothing else. */
export function launchSite(view: SpacemanView | null): TemplateResult {
  const warnings = view && view.result !== 'won' ? 5 - view.livesLeft : 0;
  const letters = view?.pattern.filter((character) => !character || /\p{L}/u.test(character)) ?? [];
  const progress = letters.filter(Boolean).length / (letters.length || 1);
  const grows = `--progress:${progress}`;
  const phase = view?.result ?? (progress > 0 ? 'rising' : '');
  const mood = phase === 'won' ? 'glad' : warnings > 2 ? 'worried' : 'calm';

  return html`<div class="dusk ${phase}"></div>
    <svg class="site ${phase}" viewBox="-120 -206 240 222" preserveAspectRatio="xMidYMax" aria-hidden="true">
      ${SKY} ${PLANET} ${ground(progress)}
      <g class="flight">
        <g class="ship" .style=${`transform:translateY(${phase === 'lost' ? 0 : progress * -24}px)`}>
          <g class="flame" stroke="none" .style=${grows}>
            <path d="M-19-7Q-25 28 0 66 25 28 19-7" fill="#ff8a2b" />
            <path d="M-11-7Q-13 16 0 40 13 16 11-7" fill="#fff1a8" />
          </g>
          ${rocket(warnings, mood)}
        </g>
      </g>
      <g class="smoke" fill="#e9e6ff" stroke="none" .style=${grows}>
        ${PUFFS.map(([x, r]) => svg`<circle cx=${x} cy=${2 - r / 2} r=${r} />`)}
      </g>
      ${MISHAP}
    </svg>`;
}
