// The one judge of a spelling. The game, the report, SCORM and the print all go by what it says.
import { charactersOf, type Writing } from './alphabet.js';
import { hasUsableClue, haveSameClue } from './clues.js';
import type { SpacemanOptions } from './options.js';
import { spellingsOf, type OwnWord } from './own-words.js';
import { comparedSpelling, languageCodeOf, markedSpelling } from './spelling.js';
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

/** The forms in which an attempt is compared with an answer. Two texts that share one are the same spelling. */
function formsOfAttempt(attempt: string, writing: Writing): string[] {
  const asWritten =
    writing.rules < 3 ? attempt : markedSpelling(attempt, { ...writing, countsCapitals: true });
  return [`plain ${comparedSpelling(attempt, writing)}`, `capitals ${asWritten}`];
}

function formsOfAnswer(answer: string, writing: Writing): string[] {
  if (writing.rules === 1) return [`plain ${comparedSpelling(answer, writing)}`];
  // An accent with no letter under it has no key.
  const typable = charactersOf(answer).join('');
  const forms = [typable, ...(writing.rules >= 3 ? [answer] : [])].map(
    (form) => `plain ${comparedSpelling(form, writing)}`,
  );
  if (writing.countsCapitals) return forms;
  // Capitals do not always lead back to the same small letters: STRASSE is how Straße is written in them.
  const capitals = typable.toLocaleUpperCase(languageCodeOf(writing)).normalize();
  return [...forms, ...formsOfAttempt(capitals, writing).slice(1)];
}

/** By a game's options. A whole list may share one clue, and then every attempt is compared with all of it. */
const formsInGames = new WeakMap<object, Map<string, string[]>>();

function rememberedForms(answer: string, { options, writing }: Round): string[] {
  const known = formsInGames.get(options) ?? new Map<string, string[]>();
  const forms = known.get(answer) ?? formsOfAnswer(answer, writing);
  formsInGames.set(options, known.set(answer, forms));
  return forms;
}

/** A pupil may write an entry as it was taught, with each of its forms: "heureux, heureuse". */
export function isRight(attempt: string, round: Round): boolean {
  const { entry, writing } = round;
  const right = new Set(answersNow(round).flatMap((answer) => rememberedForms(answer, round)));
  const isAnswer = (text: string): boolean => formsOfAttempt(text, writing).some((form) => right.has(form));
  return isAnswer(attempt) || (!!entry.also && attempt.split(/ ?[,/] ?/).every(isAnswer));
}
