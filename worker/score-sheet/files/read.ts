// The package's readers. A program cannot be asked, so it gets all of a file's games or none.
import { fault, refuse, type Refusal } from '../../contract.ts';
import { worded } from '../../wording.ts';
import type { Remark } from './account.ts';
import { readCsv } from './csv.ts';
import { findingsIn, isOn, type Findings } from './findings.ts';
import { faultInBytes, type Grid } from './grid.ts';
import { COUNTS } from './headings.ts';
import type { Finding } from './lines.ts';
import { readGrids } from './grids.ts';
import { excerpt, REASONS, type SheetFault } from './reasons.ts';
import type { ResultRow, Results, SheetResult, SheetRow } from './row.ts';
import { addressOf } from './terms.ts';
import { isWorkbook } from './workbook.ts';

const MOST_NAMED = 10;

/** Names the first cause. Scores that differ from their counts are named together. */
function refusalFor(remarks: Remark[], { accounts }: Findings): Refusal {
  const { sheet, row, column, why } =
    remarks.find((each) => each.why.code !== 'disagree') ?? remarks[0];
  const alike = remarks.filter((each) => each.sheet === sheet);
  const named = alike.splice(0, MOST_NAMED).flatMap((each) => each.why.values.slice(1));
  const cause = why.code === 'disagree' ? fault('disagree', alike.length, ...named) : why;
  const { name } = accounts[sheet].grid;
  const where = name && `Sheet “${excerpt(name)}”: `;
  return refuse(`${where}${worded(REASONS, cause)} See cell ${addressOf(row, column)}.`);
}

const gamesOf = ({ player, date, games }: Finding): ResultRow[] =>
  games.map(({ counts, score, games: count }) => ({
    player,
    date,
    counts,
    score,
    ...(count && { games: count }),
  }));

/** `check` gives what else a caller refuses. */
function resultsOf(grids: Grid[] | SheetFault, check?: (row: Finding) => Remark | []): Results {
  const found = 'code' in grids ? grids : findingsIn(grids, {});
  if ('code' in found) return refuse(worded(REASONS, found));
  if (found.questions.length > 0) return refusalFor(found.questions, found);
  if (found.tables.length === 0 && !found.accounts.every(isOn)) return refuse(REASONS.noResults);
  const lacks = check ? found.rows.flatMap(check) : [];
  return lacks.length > 0
    ? refusalFor(lacks, found)
    : { ok: true, rows: found.rows.flatMap(gamesOf) };
}

/** What a row lacks of the date and the counts that `readSheet` promises. */
function lackIn({ line, games, dated }: Finding): Remark | [] {
  const bare = games.find(({ counts }) => !counts);
  if (games.length === 0 || (dated === 'own' && !bare)) return [];
  const { row, table } = line;
  const missing = (['date', ...COUNTS] as const).filter((role) => !line.has(role));
  const column = (dated === 'own' && bare?.slot.score?.at) || line.columnOf('date');
  if (missing.length > 0)
    return { sheet: 0, row, column, why: fault('missingColumns', table.header.end, ...missing) };
  const why =
    dated === 'own' && bare ? fault('noCounts', row + 1, bare.score) : fault('noDate', row + 1);
  return { sheet: 0, row, column, why };
}

/** Reads a CSV score sheet in which each game has its date and its counts. It never throws. */
export function readSheet(bytes: Uint8Array): SheetResult {
  const grids = faultInBytes(bytes) ?? (isWorkbook(bytes) ? fault('workbook') : readCsv(bytes));
  const results = resultsOf(grids, lackIn);
  return results.ok ? { ok: true, rows: results.rows as SheetRow[] } : results;
}

/** Reads results as clubs keep them, from CSV, .xlsx, .ods or .xls. It never throws. */
export async function readResults(bytes: Uint8Array): Promise<Results> {
  return resultsOf(await readGrids(bytes));
}
