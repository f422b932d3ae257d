import './element.js';
import type { LanternsGame } from './element.js';

const game = document.querySelector('lanterns-game') as LanternsGame;
const afterwards = document.querySelector('#afterwards') as HTMLElement;
const slider = afterwards.querySelector('input') as HTMLInputElement;
const stop = afterwards.querySelector('button') as HTMLButtonElement;
const link = afterwards.querySelector('a') as HTMLAnchorElement;

/** A finished game is still on show after a reload, with no second `game-end`. */
function offerReplay(): void {
  const { recording, outcome } = game;
  afterwards.hidden = !outcome;
  if (!recording || !outcome) return;
  slider.max = String(recording.elapsed);
  slider.value = slider.max;
  slider.oninput = () => void game.watch(recording, slider.valueAsNumber);
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(recording))}`;
}

for (const name of ['game-ready', 'game-start', 'game-end']) game.addEventListener(name, offerReplay);
stop.onclick = () => void game.watch(null);
