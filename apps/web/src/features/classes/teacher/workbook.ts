// The report as an .xlsx file, which has columns and dates in any locale's Excel. A cell of text is never a formula.
import writeXlsxFile, { type Cell, type Row } from 'write-excel-file/universal';
import type { FinishedGame } from './games-panel.js';
import { dashboardText, reportText } from './messages/index.js';
import { countKnown, SIGNS, slipsOf, type Mark, type Report } from './report.js';
import { byName } from './room-client.js';

const MINUTE = 60_000;

function headings(...names: string[]): Row {
  return names.map((value) => ({ value, fontWeight: 'bold' }));
}

/** A spreadsheet's dates have no time zone, and the library writes them in UTC. */
function localDate(time: number | null): Cell {
  if (time === null) return null;
  const value = new Date(time - new Date(time).getTimezoneOffset() * MINUTE);
  return { value, type: Date, format: 'yyyy-mm-dd hh:mm' };
}

function markCell(mark: Mark | null): Cell {
  return mark && `${SIGNS[mark.grade]} ${slipsOf(mark).join(', ')}`.trim();
}

function gridRows({ words, pupils }: Report): Row[] {
  const { pupil, status, lastHeard, best, known } = reportText;
  const rows = byName(pupils).map((pupil): Row => [
    pupil.name,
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

function gameRows(games: readonly FinishedGame[]): Row[] {
  const rows = games.map(({ name, score, finishedAt, missed }): Row => [
    name,
    score,
    localDate(finishedAt),
    missed.join(', '),
  ]);
  return [
    headings(reportText.pupil, dashboardText.score, dashboardText.finishedAt, dashboardText.missed),
    ...rows,
  ];
}

export function workbookOf(report: Report, games: readonly FinishedGame[]): Promise<Blob> {
  const sheets = [
    { sheet: reportText.sheets.grid, data: gridRows(report) },
    ...(report.words.length > 0 ? [{ sheet: reportText.sheets.words, data: wordRows(report) }] : []),
    { sheet: reportText.sheets.games, data: gameRows(games) },
  ];
  return writeXlsxFile(
    sheets.map((sheet) => ({
      ...sheet,
      columns: sheet.data[0]?.map(() => ({ width: 18 })) ?? [],
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    })),
  ).toBlob();
}
