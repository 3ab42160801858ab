// The ways out and in: a file, or cells from a spreadsheet.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ExportAs } from '../../../worker/score-sheet/files/export.ts';
import { handOver } from '../../shell/cards/file.tsx';
import { showSheet } from '../../shell/cards/show.tsx';
import { language } from '../../shell/language/language.ts';
import { today } from '../../shell/ui/calendar.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import { whileWorking } from '../../shell/ui/progress.ts';
import { events, type Say } from '../device.ts';
import { showForm } from '../form-card.tsx';
import { fromWorker, orSay, sheetWorker } from '../sheet-worker.ts';
import { words } from '../words.ts';
import { fileWords as text } from './words.ts';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const ACCEPTED = [
  '.csv,.tsv,.txt,.xlsx,.xlsm,.ods,.xls,text/csv,text/plain',
  XLSX,
  'application/vnd.oasis.opendocument.spreadsheet',
  'application/vnd.ms-excel',
].join();

interface ExportProps {
  /** Without it, all events. */
  eventKey?: string;
  name: string;
  signal: AbortSignal;
}

/** Excel splits at semicolons wherever the comma is the decimal sign. */
const separator = (): ',' | ';' =>
  [language(), navigator.language].some((locale) => (0.5).toLocaleString(locale).includes(','))
    ? ';'
    : ',';

async function save(props: ExportProps, as: ExportAs, keys?: string[], part = 1): Promise<void> {
  const { eventKey, name, signal } = props;
  await events.load();
  const made = await whileWorking(text.writing, (tell) =>
    sheetWorker.call(async (api) => api.export(events.stored.peek(), keys, as, fromWorker(tell))),
  );
  if (!made) return notify(text.tooLarge);
  const { content, rest } = made;
  const stem = `${name} ${eventKey ? text.what[as.what] : today()} ${part > 1 ? part : ''}`
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.join('-');
  // Without the byte-order mark, Excel garbles accents.
  const file =
    typeof content === 'string'
      ? new File(['\ufeff', content], `${stem}.csv`, { type: 'text/csv' })
      : new File([content as Uint8Array<ArrayBuffer>], `${stem}.xlsx`, { type: XLSX });
  if (rest.length > 0)
    showSheet({ title: words.export, kind: 'score-sheet papers', signal }, ({ close }) => (
      <>
        <p>{text.eventsLeft(rest.length)}</p>
        <div class="actions">
          <Button
            main
            onClick={() => {
              close();
              orSay(save(props, as, rest, part + 1));
            }}
          >
            {text.nextFile}
          </Button>
        </div>
      </>
    ));
  handOver(file, signal);
}

function showExport(props: ExportProps): void {
  const { eventKey, signal } = props;
  const offers: ExportAs['what'][] = eventKey ? ['games', 'standings'] : ['games'];
  showSheet({ title: words.export, kind: 'score-sheet papers', signal }, ({ close }) =>
    offers.map((what) => (
      <>
        <p class="aside">{eventKey ? text.holds[what] : text.holdsAll}</p>
        <div class="actions">
          {[false, true].map((isCsv) => (
            <Button
              onClick={() => {
                close();
                const type = isCsv ? separator() : 'xlsx';
                const as = { what, type, dutch: language() === 'nl' } as const;
                orSay(save(props, as, eventKey ? [eventKey] : undefined));
              }}
            >
              {text.exportAs(text.what[what], isCsv ? 'CSV' : 'Excel')}
            </Button>
          ))}
        </div>
      </>
    )),
  );
}

export const ExportButton = (props: ExportProps): VNode => (
  <Button onClick={() => showExport(props)}>{words.export}</Button>
);

async function take(file: Blob, signal: AbortSignal): Promise<void> {
  const { showPreview } = await import('./preview/index.tsx');
  await showPreview(file, signal);
}

function showPaste(signal: AbortSignal): void {
  const cells = signalOf('');
  function submit(say: Say): unknown {
    if (cells.value.trim() === '') return say(text.nothingPasted);
    card.close();
    return orSay(take(new Blob([cells.value]), signal));
  }
  const card = showForm({ title: text.paste, signal, yes: text.read, submit }, () => (
    <>
      <p class="aside">{text.pasteHow}</p>
      <label class="field">
        <span>{text.cells}</span>
        <textarea
          rows={6}
          wrap="off"
          spellcheck={false}
          autofocus
          onInput={({ currentTarget }) => (cells.value = currentTarget.value)}
        />
      </label>
    </>
  ));
}

/** Two buttons, and the file input. */
export function ImportButton({ signal }: { signal: AbortSignal }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Or choosing the same file again would be no change.
    currentTarget.value = '';
    if (file) orSay(take(file, signal));
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{text.import}</Button>
      <Button onClick={() => showPaste(signal)}>{text.paste}</Button>
      <input ref={picker} type="file" accept={ACCEPTED} hidden onChange={onChange} />
    </>
  );
}
