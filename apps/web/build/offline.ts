// What the service worker keeps.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Rolldown } from 'vite';
import { DIST } from './site.js';

/** The parts of a downloaded game are too large to give to every player. */
const NEVER_KEPT = /^(embed|standalone)\/|^(scoreboard\.json|preview\.png|robots\.txt)$/;

/** The libraries that read people's files. They are large, and only the maker uses them. */
const FILE_READERS = /^assets\/(jschardet|document|spreadsheet)/;

/** The course, review, paper and early readers' letters are kept by a device that has used any of them. */
const PRACTICE =
  /features\/(learn|review|paper)\/|pages\/(learn|paper)\.|(learn|paper)\/index\.html|class-review|ts-fsrs|core\/src\/review|(data|src)\/(course|blocked)\.[jt]s/;
const PRACTICE_FILES = /^(learn|paper)\/|^assets\/andika/;

/** Whether a game's page, or any other that works offline, needs a chunk in order to begin. */
function isNeededElsewhere(
  file: string,
  chunks: readonly Rolldown.OutputChunk[],
  seen = new Set<string>(),
): boolean {
  if (seen.has(file)) return false;
  seen.add(file);
  return chunks
    .filter(({ imports }) => imports.includes(file))
    .some(({ isEntry, facadeModuleId, fileName }) =>
      isEntry
        ? !/(learn|paper|room)\/index\.html$/.test(facadeModuleId ?? '')
        : isNeededElsewhere(fileName, chunks, seen),
    );
}

function isOfPractice(file: string, chunks: readonly Rolldown.OutputChunk[]): boolean {
  const sources = chunks.find(({ fileName }) => fileName === file)?.moduleIds ?? [];
  const hasOnlyPractice = sources.length > 0 && sources.every((id) => PRACTICE.test(id));
  return PRACTICE_FILES.test(file) || (hasOnlyPractice && !isNeededElsewhere(file, chunks));
}

/** Such as `words-es`, `texts-de` or `days-en-3`, for a file that only some people need. */
function groupOf(file: string, chunks: readonly Rolldown.OutputChunk[]): string | undefined {
  if (FILE_READERS.test(file)) return 'file-readers';
  const [, days] = /^assets\/(days-[a-z]{2}-\d+)-/.exec(file) ?? [];
  if (days) return days;
  if (isOfPractice(file, chunks)) return 'practice';
  const source = chunks.find(({ fileName }) => fileName === file)?.facadeModuleId ?? file;
  return /^assets\/(texts-[a-z]{2})-/.exec(file)?.[1] ?? /\/packages\/(words-\w+)\//.exec(source)?.[1];
}

/** `files` are for everyone, and each of `groups` for those who have used it. The version changes when any file does. */
export function offlineFiles(chunks: readonly Rolldown.OutputChunk[]): {
  files: string[];
  groups: Record<string, string[]>;
  version: string;
} {
  const all = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .filter((file) => !NEVER_KEPT.test(file))
    .sort();
  const digest = createHash('sha256');
  const files: string[] = [];
  const groups: Record<string, string[]> = {};
  for (const file of all) {
    digest.update(file).update(readFileSync(join(DIST, file)));
    const group = groupOf(file, chunks);
    (group ? (groups[group] ??= []) : files).push(file.replace(/index\.html$/, ''));
  }
  return { files, groups, version: digest.digest('hex').slice(0, 16) };
}
