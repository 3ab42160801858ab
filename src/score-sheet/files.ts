// CSV out and in.
import { fault } from '../../worker/contract.ts';
import type { Separator } from '../../worker/score-sheet/write.ts';
import { worded } from '../../worker/wording.ts';
import { actions, mainButton, openCard } from '../shell/cards/card.ts';
import { handOver } from '../shell/cards/file.ts';
import { language } from '../shell/language/language.ts';
import { today } from '../shell/ui/calendar.ts';
import { button, el } from '../shell/ui/dom.ts';
import { notify } from '../shell/ui/notices.ts';
import { clerk, orSay } from './clerk.ts';
import { gamesTable } from './games-table.ts';
import { aside } from './parts.ts';
import type { Sheet } from './sheet.ts';
import { words } from './words.ts';

/** The reader's own limit, checked here so that a larger file is never loaded. */
const MOST_BYTES = 10 * 1024 * 1024;
const SLOW_BYTES = 500_000;

const sentences = (all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ');

/** Excel splits at semicolons wherever the comma is the decimal sign. */
const separator = (): Separator =>
  [language(), navigator.language].some((locale) => (0.5).toLocaleString(locale).includes(','))
    ? ';'
    : ',';

async function exportSheet(sheet: Sheet, signal: AbortSignal): Promise<void> {
  await sheet.load();
  const csv = await clerk.call((api) => api.csv(sheet.kept, separator()));
  // Without the byte-order mark, Excel garbles accents.
  handOver(new File(['\ufeff', csv], words.fileName(today()), { type: 'text/csv' }), signal);
}

async function importSheet(file: File, sheet: Sheet, signal: AbortSignal): Promise<void> {
  const options = { kind: 'score-sheet', signal, dismissible: true };
  const tell = (title: string, text: string): void => {
    const close = mainButton(words.close, () => told.close());
    const told = openCard({ ...options, title }, el('p', {}, text), actions(close));
  };
  if (file.size > MOST_BYTES) return tell(words.refused, worded(words.refusals, fault('tooLarge')));
  if (file.size > SLOW_BYTES) notify(words.reading, 'score-sheet');
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return tell(words.refused, words.unopened);
  const bytes = new Uint8Array(buffer);
  await sheet.load();
  const preview = await clerk.call(async (api) => api.preview(sheet.kept, bytes));
  if (!preview.ok) return tell(words.refused, worded(words.refusals, preview));
  const { adds, known, absent, stray, format, formats, first } = preview;
  const skipped = [known > 0 && words.known(known), absent > 0 && words.absent(absent)];
  if (adds === 0) return tell(words.nothingNew, sentences(skipped) || words.noGames);

  const add = async (): Promise<void> => {
    card.close();
    await sheet.edit({ kind: 'import', bytes, format });
    notify(words.imported(adds), 'score-sheet');
  };
  const card = openCard(
    { ...options, title: words.importQuestion(adds) },
    aside(
      sentences([words.importAs(formats), stray && words.stray(stray.row, stray.text), ...skipped]),
    ),
    el(
      'div',
      { class: 'sheet-body', tabindex: 0 },
      gamesTable(first),
      adds > first.length && aside(words.andMore(adds - first.length)),
    ),
    actions(
      mainButton(words.importYes(adds), () => orSay(add())),
      button(words.cancel, () => card.close()),
    ),
  );
}

export function fileButtons(sheet: Sheet, signal: AbortSignal): HTMLElement {
  const picker = el('input', {
    type: 'file',
    accept: '.csv,.tsv,.txt,text/csv,text/plain',
    hidden: true,
  });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    // Or choosing the same file again would be no change.
    picker.value = '';
    if (file) orSay(importSheet(file, sheet, signal));
  });
  return actions(
    button(words.export, () => orSay(exportSheet(sheet, signal))),
    button(words.import, () => picker.click()),
    picker,
  );
}
