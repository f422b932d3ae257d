// Spaceman's own part of Settings.
import type { Content } from '../../host/index.js';
import { labelled, timerChoice } from '../../chrome/settings.js';
import type { Choice } from '../../design/content.js';
import type { SpacemanContext } from './board/descriptions.js';

/** An own list offers the counts that are under its length, and all of it. */
function roundsOfList(game: SpacemanContext, choices: readonly unknown[], size: number): Choice[] {
  const fewer = choices.filter((rounds) => typeof rounds === 'number' && rounds < size);
  return [
    ...fewer.map((rounds) => labelled(game, rounds)),
    [size, game.text('wholeList')],
    labelled(game, 'streak'),
  ];
}

/** Only spelling has cues, and of the built-in words only the English have clues. The message called `clue` shows a word's clue, so that cue's label has another name. */
function cueChoices(game: SpacemanContext, cues: readonly unknown[]): Choice[] {
  if (!game.nextOptions?.task) return [];
  const hasClues = !!game.nextOptions.words || game.wordsLanguage === 'en';
  return cues
    .filter((cue) => hasClues || cue !== 'clue')
    .map((cue) => (cue === 'clue' ? [cue, game.text('byClue')] : labelled(game, cue)));
}

export function settings(game: SpacemanContext): Content {
  const size = game.nextOptions?.words?.length;
  const options = game.ui.allOptionRadios((name, choices) => {
    if (name === 'cue') return cueChoices(game, choices);
    if (name === 'seconds') return choices.map((seconds) => timerChoice(game, 'secondsChoice', seconds));
    return name === 'rounds' && size ? roundsOfList(game, choices, size) : undefined;
  });
  return [options, game.ui.preferenceRadios('usualKeys')];
}
