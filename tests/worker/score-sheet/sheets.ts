// Sheets to read, and what comes of them.
import * as XLSX from '@e965/xlsx';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { csv, Device } from './support.ts';

function typed(cell) {
  const [, day, month, year] = /^(\d\d?)-(\d\d?)-(\d{4})$/.exec(cell) ?? [];
  if (year) return { t: 'n', v: Date.UTC(year, month - 1, day) / 864e5 + 25_569, z: 'dd/mm/yyyy' };
  return /^\d+(?:,\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : cell || null;
}

/** `tabs` has each sheet's lines, with semicolons. `more` has `merges` such as “A1:B1”, and anything else of the first sheet. */
export function workbook(tabs, { merges = [], type = 'xlsx', ...more } = {}) {
  const book = XLSX.utils.book_new();
  for (const [name, lines] of Object.entries(Array.isArray(tabs) ? { Blad1: tabs } : tabs)) {
    const sheet = XLSX.utils.aoa_to_sheet(lines.map((line) => line.split(';').map(typed)));
    if (book.SheetNames.length === 0)
      Object.assign(sheet, more, { '!merges': merges.map(XLSX.utils.decode_range) });
    XLSX.utils.book_append_sheet(book, sheet, name);
  }
  return new Uint8Array(XLSX.write(book, { type: 'array', bookType: type }));
}

/** As a spreadsheet saves it, with rows of one length. */
function padded(lines, separator) {
  const rows = lines.map((line) => line.split(';'));
  const length = Math.max(...rows.map((cells) => cells.length));
  return csv(...rows.map((cells) => Array.from({ length }, (_, at) => cells[at]).join(separator)));
}

export const filesOf = (tabs, merges) => ({
  ...(Array.isArray(tabs) && {
    typed: csv(...tabs),
    saved: padded(tabs, ';'),
    pasted: padded(tabs, '\t'),
  }),
  ...Object.fromEntries(
    ['xlsx', 'ods', 'xls'].map((type) => [type, workbook(tabs, { merges, type })]),
  ),
});

export const preview = (bytes, answers) => new Device().preview(bytes, answers);

/** For evenings that the file gives no date. */
const told = ({ evenings }) =>
  Object.fromEntries(evenings.map(({ id, date }, at) => [id, date ?? `2000-01-0${at + 1}`]));

/** A device's games, as “11-06 Ans/A 120 - 124 | 130”: the day, the player, the class, the games and the final. */
export const linesOf = (device) =>
  device.events().flatMap(([, { plan, entrants, rounds }]) =>
    entrants.map((entrant) => {
      const [main, final] = ['main', 'final'].map((id) => {
        const row = rounds
          .find((each) => each.id === id)
          ?.rows.find((each) => each.entrant === entrant);
        const scores = [];
        for (const { number, score } of row?.games.values() ?? []) scores[number - 1] = score;
        return Array.from(scores, (score = '-') => score).join(' ');
      });
      const { name, class: group } = entrant;
      return `${plan.date.slice(5)} ${name}${group && `/${group}`} ${main}${final && ` | ${final}`}`;
    }),
  );

/** What an import stores. The evenings that were asked about are 01-01, 01-02 and so on. */
export async function imported(bytes, answers) {
  const seen = await preview(bytes, answers);
  if (!seen.ok || (seen.questions.count > 0 && !answers?.leavesOut))
    return (await readResults(bytes)).reason ?? seen.questions.items[0].why.code;
  return linesOf(await new Device().import(bytes, { dates: told(seen), ...answers }));
}
