// The one judge of a spelling. The game, the report, SCORM and the print all go by what it says.
import { charactersOf, type Writing } from './alphabet.js';
import { hasUsableClue, haveSameClue } from './clues.js';
import type { SpacemanOptions } from './options.js';
import { spellingsOf, type OwnWord } from './own-words.js';
import { isSameSpelling, languageCodeOf, markedSpelling } from './spelling.js';
import type { Round } from './state.js';

/**
 * Every answer that is right for an entry of a list: its word and its other spellings and, when only the clue is given,
 * those of each entry that has the same clue.
 */
export function acceptedAnswers(
  entry: OwnWord,
  { cue, words = [] }: Pick<SpacemanOptions, 'cue' | 'words'>,
): string[] {
  const isClued = cue === 'clue' && hasUsableClue(entry);
  const alike = isClued ? words.filter((other) => haveSameClue(entry, other)) : [];
  return [...new Set([entry, ...alike].flatMap(spellingsOf))];
}

/** The answers to the word that is being played. */
export function answersNow({ entry, options, writing }: Round): string[] {
  return writing.rules < 3 ? spellingsOf(entry) : acceptedAnswers(entry, options);
}

/** Capitals do not always lead back to the same small letters: STRASSE is how Straße is written in them. */
function isInCapitals(attempt: string, answer: string, writing: Writing): boolean {
  const capitals = answer.toLocaleUpperCase(languageCodeOf(writing)).normalize();
  if (writing.rules < 3) return attempt === capitals;
  const asWritten = { ...writing, countsCapitals: true };
  return markedSpelling(attempt, asWritten) === markedSpelling(capitals, asWritten);
}

function spells(attempt: string, answer: string, writing: Writing): boolean {
  if (writing.rules === 1) return isSameSpelling(attempt, answer, writing);
  // An accent with no letter under it has no key.
  const typable = charactersOf(answer).join('');
  if (isSameSpelling(attempt, typable, writing)) return true;
  return writing.countsCapitals ? false : isInCapitals(attempt, typable, writing);
}

/** A pupil may write an entry as it was taught, with each of its forms: "heureux, heureuse". */
export function isRight(attempt: string, round: Round): boolean {
  const forms = round.entry.also ? attempt.split(/ ?[,/] ?/) : [attempt];
  return isAnAnswer(attempt, round) || (forms.length > 1 && forms.every((form) => isAnAnswer(form, round)));
}

function isAnAnswer(attempt: string, round: Round): boolean {
  const { writing } = round;
  // Whatever odd characters an answer has, it is right as its list has it.
  const isAsListed = (answer: string): boolean => writing.rules === 3 && attempt === answer;
  return answersNow(round).some((answer) => isAsListed(answer) || spells(attempt, answer, writing));
}
