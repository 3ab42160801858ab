import { signal as signalOf } from '@preact/signals';
import { createRef } from 'preact';
import { loadPlayers } from '../results/device.ts';
import { showCard } from '../shell/cards/show.tsx';
import { handOver } from '../shell/cards/file.tsx';
import type { Page } from '../shell/app/contract.ts';
import { Button, WayBack } from '../shell/ui/controls.tsx';
import { words as shellWords } from '../shell/language/words.ts';
import { language } from '../shell/language/language.ts';
import { today } from '../shell/ui/calendar.ts';
import { loadSettings } from '../shell/storage/settings.ts';
import { worded } from '../../worker/wording.ts';
import { store } from '../shell/storage/device-store.ts';
import { MOST_BYTES, writeBackup } from './file.ts';
import { restoreBackup } from './restore.ts';
import { words } from './words.ts';

const status = signalOf('');

/** A backup may bring another language, which opens this page anew. What it says then stays. */
let isReopening = false;

async function bringIn(file: File): Promise<string> {
  if (file.size > MOST_BYTES) return `${words.faults.tooLarge} ${words.unchanged}`;
  const read = await restoreBackup(store, await file.text().catch(() => ''));
  if (!read.ok) return `${worded(words.faults, read)} ${words.unchanged}`;
  const { keptOwn, namesakes } = read;
  const before = language();
  await loadPlayers();
  await loadSettings();
  isReopening = language() !== before;
  return [
    words.merged,
    keptOwn && words.keptOwn,
    namesakes.length && words.joined(namesakes.join(', ')),
  ]
    .filter(Boolean)
    .join(' ');
}

async function carryOut(signal: AbortSignal): Promise<string> {
  const stored = await store.readAll();
  const { text, leftOut } = await writeBackup(stored);
  const file = new File([text], `sjoelbak-${today()}.json`, { type: 'application/json' });
  if (file.size > MOST_BYTES) return words.faults.tooLarge;
  handOver(file, signal);
  return leftOut.length > 0 ? words.leftOut(leftOut.slice(0, 5).join(', ')) : '';
}

async function report(meanwhile: string, work: Promise<string>): Promise<void> {
  status.value = meanwhile;
  status.value = await work.catch(() => words.faults.storage);
}

export const page: Page = async ({ home, signal }) => {
  if (!isReopening) status.value = '';
  isReopening = false;
  const picker = createRef<HTMLInputElement>();
  async function read(field: HTMLInputElement): Promise<void> {
    if (field.files?.[0]) await report(words.reading, bringIn(field.files[0]));
    field.value = '';
  }
  showCard({ title: shellWords.backup, kind: 'sheet', signal }, () => (
    <>
      <WayBack home={home} />
      <p>{words.about}</p>
      <div class="actions">
        <Button class="main" onClick={() => report(words.saving, carryOut(signal))}>
          {words.save}
        </Button>
        <Button onClick={() => picker.current?.click()}>{words.open}</Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => read(currentTarget)}
      />
      <p role="status">{status}</p>
    </>
  ));
};
