import { charactersOf } from './alphabet.js';
import { answersNow } from './judge.js';
import { markedSpelling, withoutLigatures } from './spelling.js';
import type { SpacemanState } from './state.js';

/** One place in an attempt. A `missing` one has no character, so marks never give the word away. */
export interface SpellingMark {
  readonly character: string;
  readonly mark: 'right' | 'wrong' | 'extra' | 'swapped' | 'missing';
}

interface Marking {
  readonly mistakes: number;
  readonly marks: readonly SpellingMark[];
}

const PERFECT: Marking = { mistakes: 0, marks: [] };

function prepend(first: readonly SpellingMark[], rest: Marking): Marking {
  const mistakes = rest.mistakes + (first[0]?.mark === 'right' ? 0 : 1);
  return { mistakes, marks: [...first, ...rest.marks] };
}

function fewestMistakes(markings: Marking[]): Marking {
  return markings.sort((a, b) => a.mistakes - b.mistakes)[0] ?? PERFECT;
}

/**
 * Shows where an attempt went wrong, with as few mistakes as can explain it. This is edit distance in which two
 * neighbours that have changed places are one mistake: the best marking from each pair of places is worked out once.
 */
function markSpelling(attempt: string, answer: string): Marking {
  const written = charactersOf(attempt);
  const wanted = charactersOf(answer);
  const memo = new Map<string, Marking>();

  function candidates(inAttempt: number, inWord: number): Marking[] {
    const [character, next] = [written[inAttempt], written[inAttempt + 1]];
    const found: Marking[] = [];
    if (character && wanted[inWord]) {
      const mark = character === wanted[inWord] ? 'right' : 'wrong';
      if (mark === 'wrong' && next && next === wanted[inWord] && character === wanted[inWord + 1]) {
        const pair = [character, next].map((each) => ({ character: each, mark: 'swapped' }) as const);
        found.push(prepend(pair, best(inAttempt + 2, inWord + 2)));
      }
      found.push(prepend([{ character, mark }], best(inAttempt + 1, inWord + 1)));
    }
    if (character) found.push(prepend([{ character, mark: 'extra' }], best(inAttempt + 1, inWord)));
    if (wanted[inWord])
      found.push(prepend([{ character: '', mark: 'missing' }], best(inAttempt, inWord + 1)));
    return found;
  }

  function best(inAttempt: number, inWord: number): Marking {
    const place = `${inAttempt} ${inWord}`;
    const marking = memo.get(place) ?? fewestMistakes(candidates(inAttempt, inWord));
    memo.set(place, marking);
    return marking;
  }

  return best(0, 0);
}

/** Where each wrong attempt at the present word went wrong, against whichever right answer it is nearest to. */
export function markAttempts(state: SpacemanState): (readonly SpellingMark[])[] {
  const { spelling, writing } = state;
  const answers = answersNow(state).map((answer) => markedSpelling(answer, writing));
  const forms = [...new Set([...answers, ...answers.map((answer) => withoutLigatures(answer, writing))])];
  return (spelling?.wrong ?? []).map(
    (attempt) =>
      fewestMistakes(forms.map((form) => markSpelling(markedSpelling(attempt, writing), form))).marks,
  );
}
