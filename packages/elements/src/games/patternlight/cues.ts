import type { PatternLightEvent } from '@orbit-arcade/patternlight-core';
import { pop, shake, type Cue } from '../../host/index.js';
import { BEAT, confetti, inTurn } from '../../feedback/motion.js';
import { isMilestone, sequenceText, summary, type PatternLightContext } from './descriptions.js';

export function showingCue(game: PatternLightContext): Cue {
  return { say: `${game.text('level')} ${game.view?.level ?? 1}. ${game.text('watch')}.` };
}

export function cueFor(game: PatternLightContext, event: PatternLightEvent): Cue {
  const { view } = game;
  switch (event.type) {
    case 'watch':
      return showingCue(game);
    case 'light':
      return { sound: `pad${event.pad}` };
    case 'your-turn':
      return { say: sequenceText(game) };
    case 'press':
      return { say: view?.phase === 'repeating' ? String(view.repeated) : '', sound: `pad${event.pad}` };
    case 'right': {
      const wave = inTurn('.dots i', ['none', 'translateY(-.5em)', 'none'], BEAT, 35);
      const party = view && isMilestone(view) ? [confetti('.dots')] : [];
      return {
        say: game.outcome ? summary(game) : game.text('right'),
        later: [wave, pop('.face, .level .counter'), ...party],
      };
    }
    case 'wrong':
      return { say: summary(game), sound: 'miss', later: [shake('.hearts'), pop('.was-right > .shape')] };
  }
}
