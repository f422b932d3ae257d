import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseRecording, replay } from '@orbit-arcade/game-kit';
import { engineOf } from '../domain/engines.js';

const MOST_BYTES = 20_000_000;

function readJson(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new Error(`There is no file at ${file}.`);
  if (stats.size > MOST_BYTES) throw new Error(`${file} is over 20 MB, which no recording is.`);
  const bytes = readFileSync(file);
  try {
    // PowerShell writes UTF-16, which a file's first bytes then say.
    return JSON.parse(legacyHookDecode(bytes));
  } catch {
    throw new Error(`${file} is not JSON, or is cut off.`);
  }
}

export async function verifyFile(file: string): Promise<string> {
  const parsed = parseRecording(readJson(file));
  if (!parsed.ok) throw new Error(`${parsed.reason}: ${parsed.message}`);
  const { game: id, edition } = parsed.value;
  const game = await engineOf(id, edition);
  if (!game)
    throw new Error(
      `wrong-edition: This version has no ${JSON.stringify(id)} of edition ${JSON.stringify(edition)}.`,
    );
  const replayed = replay(game, parsed.value);
  if (!replayed.ok) throw new Error(`${replayed.reason}: ${replayed.message}`);
  if (!replayed.value.outcome) throw new Error('unfinished: Every move is legal, but the game is not over.');
  return JSON.stringify(replayed.value.outcome, null, 2);
}
