import { LIVES, type SpacemanView } from '@orbit-arcade/spaceman-core';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { piece } from './piece.js';
import { astronaut, rocket } from './rocket.js';
import { worldFor } from './worlds.js';

const BURST =
  'M0-92l17 45 40-32-10 48 50 3-40 30 35 36-49-4 2 50-36-35-28 42-9-49-48 14 26-42-45-21 47-14-22-45 46 19z';
const CLOUD = 'a11 11 0 0 1 3-22 16 16 0 0 1 30-5 13 13 0 0 1 18 9 9 9 0 0 1 0 18z';
const LOW_CLOUDS = ['-210-120', '118-76', '520-150', '760-110'];
/** These come into view as the rocket climbs. */
const HIGH_CLOUDS = ['-90-300', '150-200'];
/** The smoke on the right of the pad. That on the left mirrors it. */
const PUFFS = svg`<circle cx="35" cy="-5" r="14" /><circle cx="57" cy="-3" r="11" /><circle cx="76" cy="-1" r="7" />`;

/** Points scattered by two irrational strides, so that the sky is the same on every visit. */
function stars(count: number, from: number): string {
  const place = (index: number): string =>
    `M${Math.round(((index * 0.7549) % 1) * 1400 - 400)} ${Math.round(((index * index * 0.0618 + index * 0.57) % 1) * 620 - 620)}h0`;
  return Array.from({ length: count }, (_, index) => place(from + index)).join('');
}

function clouds(places: readonly string[]): string {
  return places.map((place) => `M${place}${CLOUD}`).join('');
}

const SKY = svg`<path d=${stars(420, 0)} stroke-width="1" /><path d=${stars(80, 600)} stroke-width="1.8" />
  <g fill="var(--clouds)" stroke="none">
    <path d=${clouds(LOW_CLOUDS)} /><path class="high" d=${clouds(HIGH_CLOUDS)} />
  </g>`;

const BLAST = svg`<path d=${BURST} fill="var(--fire)" />
  <path d=${BURST} fill="var(--spark)" stroke="none" transform="scale(.6) rotate(20)" />`;

const JUMPER = svg`<path d="M-46-52-13 22M46-52 13 22M-15-52-6-16M15-52 6-16" stroke="var(--steel)" stroke-width="1.2" />
  <path d="M-46-52a46 44 0 0 1 92 0q-15-9-31 0-15-9-30 0-16-9-31 0" fill="var(--rose)" />
  <path d="M-15-52Q-14-84 0-96q14 12 15 44-15-9-30 0" fill="var(--white)" />
  ${astronaut()}`;

const FLAME = svg`<path d="M-19-7Q-25 28 0 66 25 28 19-7" fill="var(--fire)" />
  <path d="M-11-7Q-13 16 0 40 13 16 11-7" fill="var(--spark)" />`;

const LAND = svg`<path d="M90-186a20 20 0 1 0 8 34 19 19 0 0 1-8-34" fill="var(--moon)" stroke="none" />
  <circle cx="84" cy="-166" r="19" fill="var(--sun)" stroke="none" />
  <path d="M-900 16v-47l330-30 170 34 130-46 90 40 70-26 120 36 130-26 90 24 110-16 140 18 220-14 200 16 700-12V16z"
    fill="var(--hills)" stroke="none" />
  <path d="M-900 17V2q400-24 760-4T180 0 1500 2v15z" fill="var(--ground)" stroke="none" />
  <path d="M330 0a16 16 0 0 1 32 0zM349-14l9-11" fill="var(--pad)" stroke="var(--pad)" stroke-width="5" />
  <path d="M341-5h0m10 0h0" stroke="var(--spark)" stroke-width="5" />
  <path class="tower" d="M-98 0v-150h22V0m-22 0 22-25-22-25 22-25-22-25 22-25-22-25m11 0v-16" />
  <circle cx="-87" cy="-168" r="4" fill="var(--rose)" stroke="none" />
  <path d="M-108 12l6-16H72l8 16z" fill="var(--pad)" />
  <path d="M-94 4H68" stroke="var(--spark)" stroke-width="4" stroke-dasharray="9 11" stroke-linecap="butt" />`;

/** The tower's lamps light, and its arms swing away, as the launch comes closer. */
function ground(progress: number): TemplateResult {
  const lamps = [0, 1, 2, 3, 4].map(
    (lamp) =>
      svg`<circle class="lamp ${progress * 5 > lamp ? 'on' : ''}" cx="-87" cy=${-22 - lamp * 27} r="5.5" />`,
  );
  const arms = [-108, -80].map((y) =>
    piece('arm', svg`<path class="tower" d="M-76 ${y - 4}h40v7h-40" />`, {
      pivot: [-76, y],
      pose: `rotate(${progress * -80}deg)`,
    }),
  );
  return html`<div class="piece ground">${piece('land', LAND)}${arms}${piece('lamps', lamps)}</div>`;
}

function smoke(progress: number): TemplateResult {
  const bank = piece('puffs', PUFFS, { pivot: [40, 4], pose: `scale(${progress})` });
  return html`<div class="piece smoke">
    ${bank}
    <div class="piece mirror">${bank}</div>
  </div>`;
}

/** What the launch site shows. `progress` is how near the launch is, from 0 to 1. */
export interface Scene extends Pick<SpacemanView, 'result' | 'livesLeft' | 'answer'> {
  readonly progress: number;
}

/** The launch site, at rest. */
export function launchSite(view: Scene): TemplateResult {
  const { result, progress } = view;
  const warnings = result === 'won' ? 0 : LIVES - view.livesLeft;
  const mood = result === 'won' ? 'glad' : warnings > 2 ? 'worried' : 'calm';
  const thrust = result === 'won' ? 'scale(1)' : `scale(${Math.min(1, progress * 4)}, ${progress / 2})`;
  return html`<div class="site ${result}" aria-hidden="true">
    ${guard([], () => piece('stars', SKY))}
    ${result === 'won' ? piece('world', worldFor(view.answer ?? '')) : nothing} ${ground(progress)}
    <div class="piece flight">
      <div class="piece ship" .style=${`transform:translateY(${result === 'lost' ? 0 : progress * -10}%)`}>
        ${piece('flame', FLAME, { pivot: [0, -7], pose: thrust })}
        ${guard([warnings, mood], () => rocket(warnings, mood))}
      </div>
    </div>
    ${smoke(progress)} ${result === 'lost' ? [piece('burst', BLAST), piece('jumper', JUMPER)] : nothing}
  </div>`;
}
