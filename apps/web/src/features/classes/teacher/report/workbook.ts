// A room's report, or a whole class, as an .xlsx file, which has columns and dates in any locale's Excel. A cell of text is
// never a formula.
import writeXlsxFile from 'write-excel-file/universal';
import type { Cell, Row } from 'write-excel-file/universal';
import { byName } from '../../../../lib/by-name.js';
import type { Room } from '../../../../services/api/routes.js';
import { activityName, wordsOf } from '../../rooms/activity.js';
import type { ClassClient, Game, PlayedWork } from '../client/class-client.js';
import { classText, gamesText, pupilsText, reportText, workText } from '../messages/index.js';
import { countKnown, SIGNS, slipsOf, type Mark, type Report, type Tries } from './report.js';
import { triesIn } from './tries.js';

const MINUTE = 60_000;

function headings(...names: string[]): Row {
  return names.map((value) => ({ value, fontWeight: 'bold' }));
}

/** A spreadsheet's dates have no time zone, and the library writes them in UTC. */
function localDate(time: number | null): Cell {
  if (time === null) return null;
  const value = new Date(time - new Date(time).getTimezoneOffset() * MINUTE);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- it is the cell's, and not the one that ts-fsrs adds to Date
  return { value, type: Date, format: 'yyyy-mm-dd hh:mm' };
}

function markCell(mark: Mark | null): Cell {
  return (
    mark &&
    `${SIGNS[mark.grade]} ${[...slipsOf(mark), ...(mark.withTiles ? [reportText.withTiles] : [])].join(', ')}`.trim()
  );
}

function gridRows(client: ClassClient, { words, pupils }: Report): Row[] {
  const { pupil, status, lastHeard, best, known } = reportText;
  const rows = byName(pupils).map((pupil): Row => [
    client.nameOf(pupil.id),
    reportText.statuses[pupil.status],
    localDate(pupil.heardAt),
    pupil.best,
    pupil.marks.some(Boolean) ? countKnown(pupil.marks) : null,
    ...pupil.marks.map(markCell),
  ]);
  return [headings(pupil, status, lastHeard, best, known, ...words.map(({ word }) => word)), ...rows];
}

function wordRows({ words }: Report): Row[] {
  const rows = words.map(({ word, also, clue = null, tried, missed }): Row => [
    word,
    clue,
    tried,
    missed,
    also?.join('; ') ?? null,
  ]);
  return [
    headings(reportText.word, reportText.clue, reportText.tried, reportText.missed, reportText.also),
    ...rows,
  ];
}

/** Who played what, and when. */
function gameCells(client: ClassClient, { rooms }: PlayedWork, game: Game): Row {
  const room = rooms.get(game.room) as Room;
  return [
    client.nameOf(game.pupil),
    localDate(game.playedAt),
    room.title,
    client.groupsOf(room),
    activityName(room),
  ];
}

function gameHeadings(): string[] {
  return [reportText.pupil, reportText.played, workText.work, pupilsText.groups, reportText.activity];
}

function gameRows(client: ClassClient, work: PlayedWork): Row[] {
  const rows = work.games
    .toReversed()
    .map((game): Row => [
      ...gameCells(client, work, game),
      game.counts ? (game.score ?? reportText.grades.unfinished) : gamesText.notCounted,
      game.missed.join(', '),
    ]);
  return [headings(...gameHeadings(), reportText.score, reportText.missedWords), ...rows];
}

function tryRows(client: ClassClient, work: PlayedWork): Row[] {
  const rows = triesIn(work.games).map(({ game, mark, number }): Row => [
    ...gameCells(client, work, game),
    mark.word,
    number,
    [
      reportText.grades[mark.grade],
      ...(mark.wasShown && mark.grade !== 'shown' ? [reportText.shown] : []),
      ...(mark.withTiles ? [reportText.withTiles] : []),
    ].join(' '),
    mark.hints,
    ...mark.wrote,
  ]);
  const { word, tryNumber, result, hintCount, wrote } = reportText;
  return [headings(...gameHeadings(), word, tryNumber, result, hintCount, wrote), ...rows];
}

function workbookOf(
  client: ClassClient,
  work: PlayedWork,
  first: readonly (readonly [string, Row[]])[],
): Promise<Blob> {
  const sheets = [
    ...first,
    [reportText.sheets.games, gameRows(client, work)],
    [reportText.sheets.tries, tryRows(client, work)],
  ] as const;
  return writeXlsxFile(
    sheets.map(([sheet, data]) => ({
      sheet,
      data,
      columns: data[0]?.map(() => ({ width: 18 })) ?? [],
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    })),
  ).toBlob();
}

export function workbookOfRoom(
  client: ClassClient,
  work: PlayedWork,
  { first, latest }: Record<Tries, Report>,
): Promise<Blob> {
  if (first.words.length === 0)
    return workbookOf(client, work, [[classText.tabs.pupils, gridRows(client, first)]]);
  return workbookOf(client, work, [
    [reportText.tries.first, gridRows(client, first)],
    [reportText.tries.latest, gridRows(client, latest)],
    [reportText.sheets.words, wordRows(first)],
  ]);
}

/** It has no card and no key. */
export function workbookOfClass(
  client: ClassClient,
  work: PlayedWork,
  rooms: readonly Room[],
): Promise<Blob> {
  const pupils = [...client.listed, ...client.newcomers].map((pupil): Row => [
    client.nameOf(pupil.id),
    pupil.groups.length > 0 ? client.groupsOf(pupil) : null,
    localDate(pupil.playedAt),
  ]);
  const lists = rooms.toReversed().flatMap((room) => {
    const { title, opensAt, closesAt } = room;
    const cells = [
      title,
      client.groupsOf(room),
      activityName(room),
      localDate(opensAt),
      localDate(closesAt && closesAt - MINUTE),
    ];
    const words = wordsOf(room).map(({ word, clue = null, also }): Row => [
      ...cells,
      word,
      clue,
      also?.join('; ') ?? null,
    ]);
    return words.length > 0 ? words : [cells];
  });
  const { pupil, lastHeard, activity, word, clue, also } = reportText;
  return workbookOf(client, work, [
    [classText.tabs.pupils, [headings(pupil, pupilsText.groups, lastHeard), ...pupils]],
    [
      classText.tabs.work,
      [
        headings(workText.work, pupilsText.groups, activity, workText.from, workText.until, word, clue, also),
        ...lists,
      ],
    ],
  ]);
}
