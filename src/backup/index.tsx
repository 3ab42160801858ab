import { signal as signalOf } from '@preact/signals';
import { createRef } from 'preact';
import { during } from '../../worker/progress.ts';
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
import type { Tell } from '../shell/storage/store.ts';
import { whileWorking } from '../shell/ui/progress.ts';
import { MOST_BYTES, writeBackup } from './file.ts';
import { restoreBackup } from './restore.ts';
import { words } from './words.ts';

const status = signalOf('');

/** A backup may bring another language, which opens this page anew. What it says then stays. */
let isReopening = false;

async function bringIn(file: File, tell: Tell): Promise<string> {
  if (file.size > MOST_BYTES) return `${words.faults.tooLarge} ${words.unchanged}`;
  const read = await restoreBackup(store, await file.text().catch(() => ''), tell);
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

async function carryOut(signal: AbortSignal, tell: Tell): Promise<string> {
  const stored = await store.readAll('', during(0, 0.5, tell));
  const { text, leftOut } = await writeBackup(stored, during(0.5, 1, tell));
  const file = new File([text], `sjoelbak-${today()}.json`, { type: 'application/json' });
  if (file.size > MOST_BYTES) return words.faults.tooLarge;
  handOver(file, signal);
  return leftOut.length > 0 ? words.leftOut(leftOut.slice(0, 5).join(', ')) : '';
}

async function report(meanwhile: string, work: (tell: Tell) => Promise<string>): Promise<void> {
  status.value = meanwhile;
  status.value = await whileWorking(meanwhile, work).catch(() => words.faults.storage);
}

export const page: Page = async ({ home, signal }) => {
  if (!isReopening) status.value = '';
  isReopening = false;
  const picker = createRef<HTMLInputElement>();
  async function read(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    if (file) await report(words.reading, (tell) => bringIn(file, tell));
    field.value = '';
  }
  showCard({ title: shellWords.backup, kind: 'sheet', signal }, () => (
    <>
      <WayBack home={home} />
      <p>{words.about}</p>
      <div class="actions">
        <Button class="main" onClick={() => report(words.saving, (tell) => carryOut(signal, tell))}>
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
