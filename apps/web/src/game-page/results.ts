import type { Outcome, Recording } from '@orbit-arcade/game-kit';
import type { Finished } from '../checked.js';
import { fileInTray, putInTray } from '../data/in-tray.js';
import { syncBests } from '../scoreboard/player.js';
import { alertsDone, toast } from '../ui/alerts.js';
import { messageOf } from '../ui/panel.js';
import type { GamePage } from './page.js';

export interface Occasion {
  /** How the history files the game that has just ended. */
  readonly kind: () => string;
  /** The game to set beside it. */
  readonly rival?: Finished | undefined;
}

/** Time for a game's ending to be seen before the two results cover it. */
const ENDING_TIME = 2000;

export function offerSharing(page: GamePage, finished: Finished, rival?: Finished): () => Promise<void> {
  const open = async (): Promise<void> => {
    const { openResultSheet } = await import('./result-sheet.js');
    if (!document.querySelector('dialog[open]')) await openResultSheet(page, finished, rival);
  };
  page.setTool('share', { label: 'Share or watch this game', open });
  return open;
}

/** Puts each finished game in the history, and offers to share it. */
export function keepResults(page: GamePage, { kind, rival }: Occasion): void {
  const { element, listing } = page;
  let comparing: ReturnType<typeof setTimeout> | undefined;

  async function finish(outcome: Outcome, recording: Recording): Promise<void> {
    putInTray({ recording, score: outcome.score, at: Date.now(), kind: kind() });
    const mode = (await listing.load({ edition: recording.edition })).mode(recording.options);
    const compared = rival?.mode === mode ? rival : undefined;
    const open = offerSharing(page, { outcome, recording, mode }, compared);
    if (compared) comparing = setTimeout(() => void alertsDone().then(open), ENDING_TIME);
    void syncBests();
    if (await fileInTray()) toast('Space is short, so old replays were removed. Your scores are all kept.');
  }

  element.addEventListener('game-start', () => {
    clearTimeout(comparing);
    page.setTool('share', undefined);
  });
  element.addEventListener('game-end', ({ detail }) => {
    finish(detail.outcome, detail.recording).catch((error: unknown) => toast(messageOf(error)));
  });
}
