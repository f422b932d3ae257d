import { charactersOf } from './alphabet.js';
import { languageOf } from './deal.js';
import { plainSpelling } from './spelling.js';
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

function then(first: readonly SpellingMark[], rest: Marking): Marking {
  const mistakes = rest.mistakes + (first[0]?.mark === 'right' ? 0 : 1);
  return { mistakes, marks: [...first, ...rest.marks] };
}

/**
 * Shows where an attempt went wrong, with as few mistakes as can explain it. This is edit distance in which two
 * neighbours that have changed places are one mistake: the best marking from each pair of places is worked out once.
 */
function markSpelling(attempt: string, word: string, language: string): readonly SpellingMark[] {
  const written = charactersOf(plainSpelling(attempt, language));
  const wanted = charactersOf(plainSpelling(word, language));
  const known = new Map<string, Marking>();

  function ways(at: number, of: number): Marking[] {
    const [character, next] = [written[at], written[at + 1]];
    const found: Marking[] = [];
    if (character && wanted[of]) {
      const mark = character === wanted[of] ? 'right' : 'wrong';
      if (mark === 'wrong' && next && next === wanted[of] && character === wanted[of + 1]) {
        const pair = [character, next].map((each) => ({ character: each, mark: 'swapped' }) as const);
        found.push(then(pair, best(at + 2, of + 2)));
      }
      found.push(then([{ character, mark }], best(at + 1, of + 1)));
    }
    if (character) found.push(then([{ character, mark: 'extra' }], best(at + 1, of)));
    if (wanted[of]) found.push(then([{ character: '', mark: 'missing' }], best(at, of + 1)));
    return found;
  }

  function best(at: number, of: number): Marking {
    const place = `${at} ${of}`;
    const marking = known.get(place) ?? ways(at, of).sort((a, b) => a.mistakes - b.mistakes)[0] ?? PERFECT;
    known.set(place, marking);
    return marking;
  }

  return best(0, 0).marks;
}

/** Where each wrong attempt at the present word went wrong. */
export function markAttempts({ spelling, entry, options }: SpacemanState): (readonly SpellingMark[])[] {
  return spelling?.wrong.map((attempt) => markSpelling(attempt, entry.word, languageOf(options))) ?? [];
}
