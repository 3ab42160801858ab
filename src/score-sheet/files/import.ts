// The ways in: a file, or cells from a spreadsheet.
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { orSay } from '../clerk.ts';
import { openForm, type Say } from '../form-card.ts';
import { aside, field } from '../parts.ts';
import { XLSX } from './export.ts';
import { fileWords as text } from './words.ts';

const WORKBOOKS = [
  XLSX,
  'application/vnd.oasis.opendocument.spreadsheet',
  'application/vnd.ms-excel',
];

async function take(file: Blob, usual: Format, signal: AbortSignal): Promise<void> {
  const { showPreview } = await import('./preview/index.tsx');
  await showPreview(file, usual, signal);
}

function showPaste(usual: Format, signal: AbortSignal): void {
  const cells = el('textarea', { rows: 6, wrap: 'off', spellcheck: 'false', autofocus: true });
  async function submit(say: Say): Promise<void> {
    if (cells.value.trim() === '') return say(text.nothingPasted);
    card.close();
    await take(new Blob([cells.value]), usual, signal);
  }
  const card = openForm(
    { title: text.paste, signal, yes: text.read, submit },
    aside(text.pasteHow),
    field(text.cells, cells),
  );
}

export function importButtons(usual: () => Format, signal: AbortSignal): HTMLElement[] {
  const picker = el('input', {
    type: 'file',
    accept: `.csv,.tsv,.txt,.xlsx,.xlsm,.ods,.xls,text/csv,text/plain,${WORKBOOKS.join()}`,
    hidden: true,
  });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    // Or choosing the same file again would be no change.
    picker.value = '';
    if (file) orSay(take(file, usual(), signal));
  });
  return [
    button(text.import, () => picker.click()),
    button(text.paste, () => showPaste(usual(), signal)),
    picker,
  ];
}
