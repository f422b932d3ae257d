import type { WordfinderEvent, WordfinderView } from '@orbit-arcade/wordfinder-core';
import type { Cue } from '../../feedback/cues.js';
import {
  animate,
  arrive,
  confetti,
  countUp,
  fly,
  pop,
  shake,
  SPRING,
  travel,
} from '../../feedback/motion.js';
import type { WordfinderNoticeKind } from '../../lifecycle/events.js';
import { rankName, written, type WordfinderContext } from './descriptions.js';
import type { Sound } from './sounds.js';

type Correct = Extract<WordfinderEvent, { type: 'correct' }>;

const FLIGHT_TIME = 420;

export const TILES_TRAVEL = travel('data-tile');
export const TILES_ARRIVE = arrive(
  '.rack .face',
  { transform: 'translateY(-.6em) scale(0) rotate(-25deg)' },
  { duration: 260, stagger: 35, easing: SPRING },
);

export function refusalCue(
  game: WordfinderContext,
  kind: 'not-a-word' | 'too-short' | 'already-found',
): Cue<Sound> {
  return {
    notice: { kind, title: game.text(kind), text: '' },
    sound: 'incorrect',
    later: [shake('.holders')],
  };
}

/** What a word has done, besides score. */
export interface Feats {
  readonly clearsRack: boolean;
  readonly isRankUp: boolean;
  /** Whether it fills none of a puzzle's slots. */
  readonly isExtra: boolean;
}

/** The greatest thing that the word has done is its verdict. */
function verdictOf(
  { usesEveryTile }: Correct,
  { clearsRack, isRankUp, isExtra }: Feats,
): Parameters<WordfinderContext['text']>[0] {
  if (usesEveryTile) return 'everyTile';
  if (clearsRack) return 'tenthWord';
  if (isRankUp) return 'rankUp';
  return isExtra ? 'extraWord' : 'correct';
}

export function correctCue(
  game: WordfinderContext,
  view: WordfinderView,
  event: Correct,
  feats: Feats,
): Cue<Sound> {
  const { word, points, usesEveryTile } = event;
  const rank = rankName(game, view.rank?.step ?? 0);
  const verdict = verdictOf(event, feats);
  const isFeast = usesEveryTile || feats.clearsRack || feats.isRankUp;
  const kind: WordfinderNoticeKind = 'correct';
  const title = game.text(verdict, { points, rank });
  const landing = { delay: FLIGHT_TIME };
  return {
    notice: {
      kind,
      title: feats.isRankUp && verdict !== 'rankUp' ? `${title} · ${rank}!` : title,
      text: '',
      isGood: true,
    },
    sound: isFeast ? 'fanfare' : 'correct',
    later: [
      // The slot stays empty until its word has landed.
      animate('.slot.newest', [{ opacity: 0 }, { opacity: 0 }], { duration: FLIGHT_TIME }),
      fly(written(game, word), '.holders', '.newest', FLIGHT_TIME),
      animate('.newest', [{ transform: 'scale(1.06)', offset: 0.4 }], { ...landing, duration: 280 }),
      countUp('.score .counter', FLIGHT_TIME),
      ...(feats.isRankUp ? [pop('.medal', { ...landing, duration: 900 })] : []),
      ...(isFeast ? [confetti('.newest', FLIGHT_TIME)] : []),
    ],
  };
}
