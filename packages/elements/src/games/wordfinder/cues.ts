import type { WordfinderEvent, WordfinderView } from '@orbit-arcade/wordfinder-core';
import { pop, shake, type Cue } from '../../host/index.js';
import { confetti, countUp, fly, inTurn, travel } from '../../feedback/motion.js';
import type { WordfinderNoticeKind } from '../../lifecycle/events.js';
import { rankName, written, type WordfinderContext } from './descriptions.js';
import type { Sound } from './sounds.js';

type Correct = Extract<WordfinderEvent, { type: 'correct' }>;

const FLIGHT_TIME = 700;

export const TILES_TRAVEL = travel('data-tile');
export const TILES_ARRIVE = inTurn(
  '.rack .face',
  ['translateY(-.6em) scale(0) rotate(-25deg)', 'translateY(0) scale(1.1) rotate(0deg)', 'none'],
  300,
  35,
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

  return {
    notice: {
      kind,
      title: feats.isRankUp && verdict !== 'rankUp' ? `${title} · ${rank}!` : title,
      text: '',
      isGood: true,
    },
    sound: isFeast ? 'fanfare' : 'correct',
    later: [
      fly(written(game, word), '.holders', '.newest', FLIGHT_TIME),
      countUp('.score .counter', FLIGHT_TIME),
      ...(feats.isRankUp ? [pop('.medal', { duration: FLIGHT_TIME })] : []),
      ...(isFeast ? [confetti('.newest')] : []),
    ],
  };
}
