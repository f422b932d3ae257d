// Finds the first tries at recent dailies among a player's entries, and checks them.
import { languageOfEdition, parseRecording, type Recording } from '@orbit-arcade/game-kit';
import { dateAt, latestDateAnywhere } from '../../lib/days.js';
import type { FirstTry } from '../../store/tables.js';
import { FIRST_TRIES_LAST } from '../../store/upkeep.js';
import { GAMES } from '../engines.js';
import { ApiError } from '../errors.js';
import { verify } from '../verify.js';
import { nameOfEntry, type HistoryEntry } from './history-entries.js';

type Checked = Pick<FirstTry, 'date' | 'game' | 'language' | 'score'>;

function isRecent(date: string, now: number): boolean {
  return date >= dateAt(now - FIRST_TRIES_LAST) && date <= latestDateAnywhere(now);
}

/** It must be that day's own puzzle, with no option changed but those that only suit the player. */
async function checkGame(recording: Recording, now: number): Promise<Checked | undefined> {
  const { game, edition, seed } = recording;
  const [date, language, served] = [
    seed.slice(-'YYYY-MM-DD'.length),
    languageOfEdition(edition),
    GAMES.get(game),
  ];
  if (!served || !isRecent(date, now)) return undefined;
  const daily = await served.loadDaily(date, { language });
  if (edition !== daily.edition) return undefined;
  const personal = Object.entries(recording.options).filter(([name]) => served.options[name]?.isPersonal);
  const { score } = await verify(recording, {
    seed: daily.seed,
    options: { ...Object.fromEntries(personal), ...daily.options },
  });
  return score === undefined ? undefined : { date, game, language, score };
}

async function check(entry: HistoryEntry, now: number): Promise<Checked | undefined> {
  if (entry.type === 'daily') {
    const [game = '', language = 'en'] = entry.game.split('-');
    const counts = entry.result === 'quit' && GAMES.has(game) && isRecent(entry.date, now);
    return counts ? { date: entry.date, game, language, score: null } : undefined;
  }
  if (entry.kind !== 'daily' || !entry.recording) return undefined;
  const parsed = parseRecording(JSON.parse(entry.recording));
  return parsed.ok ? checkGame(parsed.value, now) : undefined;
}

/** An entry that does not check out is still part of its player's own history, and no club sees it. */
export async function firstTryIn(
  entry: HistoryEntry,
  player_id: string,
  now: number,
): Promise<FirstTry | undefined> {
  const checked = await check(entry, now).catch((error: unknown) => {
    if ([ApiError, RangeError, SyntaxError].some((kind) => error instanceof kind)) return undefined;
    throw error;
  });
  return checked && { ...checked, player_id, ended_at: entry.at, name: nameOfEntry(entry) };
}
