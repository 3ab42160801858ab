// The ways in: a file, or cells from a spreadsheet.
import { fault } from '../../../worker/contract.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { worded } from '../../../worker/wording.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { notify } from '../../shell/ui/notices.ts';
import { orSay } from '../clerk.ts';
import { openForm } from '../form-card.ts';
import { aside, field } from '../parts.ts';
import { XLSX } from './export.ts';
import { showPreview, showRefusal } from './preview.ts';
import { fileWords as text } from './words.ts';

/** The reader's own limit, checked here so that a larger file is never loaded. */
const MOST_BYTES = 10 * 1024 * 1024;
const SLOW_BYTES = 200_000;

async function take(file: Blob, usual: Format, signal: AbortSignal): Promise<void> {
  if (file.size > MOST_BYTES) return showRefusal(worded(text.refusals, fault('tooLarge')), signal);
  if (file.size > SLOW_BYTES) notify(text.reading, 'score-sheet');
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return showRefusal(text.unopened, signal);
  await showPreview(new Uint8Array(buffer), usual, signal);
}

function showPaste(usual: Format, signal: AbortSignal): void {
  const cells = el('textarea', { rows: 6, wrap: 'off', spellcheck: 'false', autofocus: true });
  async function submit(say: (why: string) => void): Promise<void> {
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
    accept: `.csv,.tsv,.txt,.xlsx,text/csv,text/plain,${XLSX}`,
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
