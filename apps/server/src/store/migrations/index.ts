// All that the server knows of earlier versions' data. Each migration runs once, as a database is opened.
// A released one never changes: a change of schema is a new one.
import type { Migration } from 'kysely';
import { createScoreboard, type Kind } from './001-scoreboard.js';
import { addEditionsAndQuotas } from './002-editions-and-quotas.js';
import { addClasses } from './003-classes.js';
import { addDoors } from './004-doors.js';
import { dropPlaysAndMarkResults } from './005-no-plays.js';
import { addPupils } from './006-pupils.js';
import { addHistoryAndClubs } from './007-history-and-clubs.js';
import { addTestsAndReviews } from './008-tests-and-reviews.js';

/** Tables and a function that only an earlier version's backup has. They are restored, and a migration then removes them. */
export const FORMER_NAMES = ['plays', 'progress', 'keep_results'];

export function allMigrations(kind: Kind): Record<string, Migration> {
  return {
    '001-scoreboard': { up: (database) => createScoreboard(database, kind) },
    '002-editions-and-quotas': { up: (database) => addEditionsAndQuotas(database, kind) },
    '003-classes': { up: addClasses },
    '004-doors': { up: addDoors },
    '005-no-plays': { up: dropPlaysAndMarkResults },
    '006-pupils': { up: addPupils },
    '007-history-and-clubs': { up: addHistoryAndClubs },
    '008-tests-and-reviews': { up: addTestsAndReviews },
  };
}
