import type { ExportAs } from '../../../worker/score-sheet/files/export.ts';
import { handOver } from '../../shell/cards/file.tsx';
import { language } from '../../shell/language/language.ts';
import { today } from '../../shell/ui/calendar.ts';
import { button } from '../../shell/ui/dom.ts';
import { whileWorking } from '../../shell/ui/progress.ts';
import { book } from '../book.ts';
import { clerk, fromWorker, orSay } from '../clerk.ts';
import { aside } from '../parts.ts';
import { words } from '../words.ts';
import { actions, openSheet } from '../elements.ts';
import { fileWords as text } from './words.ts';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Excel splits at semicolons wherever the comma is the decimal sign. */
const separator = (): ',' | ';' =>
  [language(), navigator.language].some((locale) => (0.5).toLocaleString(locale).includes(','))
    ? ';'
    : ',';

async function fileOf(
  key: string | null,
  name: string,
  what: ExportAs['what'],
  isCsv: boolean,
): Promise<File> {
  await book.load();
  const as: ExportAs = { what, type: isCsv ? separator() : 'xlsx', dutch: language() === 'nl' };
  const content = await whileWorking(text.writing, (tell) =>
    clerk.call(async (api) => api.export(book.stored, key, as, fromWorker(tell))),
  );
  const stem = `${name} ${key ? text.what[what] : today()}`
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.join('-');
  // Without the byte-order mark, Excel garbles accents.
  return typeof content === 'string'
    ? new File(['\ufeff', content], `${stem}.csv`, { type: 'text/csv' })
    : new File([content as Uint8Array<ArrayBuffer>], `${stem}.xlsx`, { type: XLSX });
}

/** Of one event, or of all. */
export function showExport(key: string | null, name: string, signal: AbortSignal): void {
  const offer = (what: ExportAs['what']): HTMLElement[] => [
    aside(key ? text.holds[what] : text.holdsAll),
    actions(
      ...[false, true].map((isCsv) =>
        button(text.exportAs(text.what[what], isCsv ? 'CSV' : 'Excel'), () => {
          card.close();
          orSay(fileOf(key, name, what, isCsv).then((file) => handOver(file, signal)));
        }),
      ),
    ),
  ];
  const card = openSheet(
    { title: words.export, kind: 'score-sheet papers', signal },
    ...offer('games'),
    ...(key ? offer('standings') : []),
  );
}
