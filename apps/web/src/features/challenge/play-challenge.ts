import { withImplied, languageOfEdition } from '@orbit-arcade/game-kit';
import { compare } from '../../game-host/compare-scores.js';
import { resultText } from '../../game-host/messages/index.js';
import type { GamePage, PlayContext, Shareable } from '../../game-host/play-context.js';
import { findFirstTry } from '../../game-host/sharing.js';
import { wordsNote } from '../../game-host/words-note.js';
import { loadEngine, personalOptions, type Listing } from '../../games/contract/listing.js';
import { seriesOf } from '../../games/editions.js';
import { dayBefore } from '../../lib/dates.js';
import { today } from '../../lib/today.js';
import { checkFinished, type Finished } from '../../services/links/linked-games.js';
import { unpack } from '../../services/links/packing.js';
import { challengeResult, isChallengeSettled, settleChallenge } from '../../services/storage/challenges.js';
import { dailyResult, dateOfDaily, seriesHere } from '../../services/storage/dailies.js';
import { visitWords, wouldAdopt } from '../../services/storage/language-choices.js';
import { recordChanges } from '../../services/storage/local-store.js';
import { findFirstGame } from '../../services/storage/played-games.js';
import { dailyPuzzle } from '../daily/daily-puzzle.js';
import { dailyContext } from '../daily/play-daily.js';
import { ghostOf } from './ghost-race.js';

/**
 * The date of the player's own daily that a friend's game is, if it is one. That is a daily that they have begun, or
 * one that playing it now would spoil: today's, or tomorrow's from a friend whose day began earlier.
 */
async function ownDailyIn(listing: Listing, rival: Finished): Promise<string | undefined> {
  const date = dateOfDaily(listing.id, rival.recording.seed);
  if (!date) return undefined;
  const isCurrent = date === today.value || dayBefore(date) === today.value;
  if (!isCurrent && dailyResult(listing.id, date) === undefined) return undefined;

  const { edition, options } = await dailyPuzzle(listing, date);
  const engine = await loadEngine(listing, edition);
  const parsed = engine?.parseOptions({ ...personalOptions(listing, rival.recording.options), ...options });
  return parsed?.ok && engine?.mode(parsed.value) === rival.mode ? date : undefined;
}

/** A friend's game, to beat. The first try is the one compared. The link holds the answers, so no try sets a best. */
function challengeContext(page: GamePage, rival: Finished): PlayContext {
  const { listing } = page;
  const { options, seed, edition } = rival.recording;
  const words = listing.hasOwnWords(rival.mode) ? '' : wordsNote(listing.id, languageOfEdition(edition));

  function standing(): string {
    const mine = challengeResult(rival);
    if (typeof mine === 'number') return compare(mine, rival.outcome.score);
    const toBeat = resultText.toBeat({ scoreName: listing.texts.scoreName, score: rival.outcome.score });
    return mine === 'quit' ? resultText.nowPractice({ toBeat }) : toBeat;
  }

  function firstTry(): Shareable | undefined {
    const score = challengeResult(rival);
    if (typeof score !== 'number') return undefined;
    return { score, rival, findRecording: () => findFirstTry(listing.id, seed, score) };
  }

  return {
    setUp: { options: withImplied(listing.options, options), seed, edition },
    follows: [recordChanges('challenge/')],
    caption: () => resultText.toBeatShort({ score: rival.outcome.score }),
    note: () => [words, standing()].filter(Boolean).join('. '),
    shareable: firstTry,
    isPractice: () => true,
    quitWarning: () => (isChallengeSettled(rival) ? undefined : resultText.quitWarning),
    kind: () => (isChallengeSettled(rival) ? 'practice' : 'challenge'),
    onQuit: () => settleChallenge(rival, 'quit'),
    onEnd: ({ outcome }) => settleChallenge(rival, outcome.score),
  };
}

/** A puzzle may have been played here before it came as a challenge, as when a friend sends one back. */
async function settleFromHistory(rival: Finished): Promise<void> {
  const { game, seed } = rival.recording;
  const first = await findFirstGame(seed, (result) => result.game === game && result.mode === rival.mode);
  if (first) settleChallenge(rival, first.score);
}

export async function openChallenge(page: GamePage, packed: string): Promise<PlayContext> {
  const rival = await checkFinished(page.listing, await unpack(packed));
  // A daily of another language is only known for what it is by a page in that language.
  const language = languageOfEdition(rival.recording.edition);
  const isOfOtherWords = seriesOf(page.listing.id, language) !== seriesHere(page.listing.id);
  if (isOfOtherWords && (rival.recording.seed.startsWith('daily:') || wouldAdopt(language))) {
    visitWords(language);
    // The page is being loaded again, and must begin nothing meanwhile.
    await new Promise(() => undefined);
  }
  const wasPlayedAsChallenge = challengeResult(rival) !== undefined;
  const date = wasPlayedAsChallenge ? undefined : await ownDailyIn(page.listing, rival);
  if (!date && !wasPlayedAsChallenge) await settleFromHistory(rival);
  const context = date ? await dailyContext(page, date, rival) : challengeContext(page, rival);
  return { ...context, ghost: await ghostOf(page, rival) };
}
