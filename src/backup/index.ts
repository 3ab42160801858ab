import { loadPlayers } from '../results/device.ts';
import { actions, openCard } from '../shell/cards/card.ts';
import { handOver } from '../shell/cards/file.ts';
import type { Page } from '../shell/app/contract.ts';
import { button, el } from '../shell/ui/dom.ts';
import { faultWords } from '../shell/language/fault-words.ts';
import { language } from '../shell/language/language.ts';
import { today } from '../shell/ui/calendar.ts';
import { loadSettings } from '../shell/storage/settings.ts';
import { worded } from '../../worker/wording.ts';
import { store } from '../shell/storage/device-store.ts';
import { wayBack } from '../shell/ui/way-back.ts';
import { MOST_BYTES, writeBackup } from './file.ts';
import { restoreBackup } from './restore.ts';
import { words } from './words.ts';

/** What to tell the player. It is worded when it is shown, in the language of then. */
type Outcome = () => string;

/** A backup may bring another language, which opens this page anew. */
let confirming: Outcome | null = null;

async function bringIn(file: File): Promise<Outcome> {
  const refused = (why: string) => (): string => `${why} ${words.unchanged}`;
  if (file.size > MOST_BYTES) return refused(words.faults.tooLarge);
  const read = await restoreBackup(store, await file.text().catch(() => ''));
  if (!read.ok) return refused(worded(words.faults, read));
  const { keptOwn, namesakes } = read;
  const merged: Outcome = () =>
    [words.merged, keptOwn && words.keptOwn, namesakes.length && words.joined(namesakes.join(', '))]
      .filter(Boolean)
      .join(' ');
  const before = language();
  await loadPlayers();
  await loadSettings();
  if (language() !== before) confirming = merged;
  return merged;
}

async function carryOut(signal: AbortSignal): Promise<string> {
  const stored = await store.readAll();
  const { text, leftOut } = await writeBackup(stored);
  const file = new File([text], `sjoelbak-${today()}.json`, { type: 'application/json' });
  if (file.size > MOST_BYTES) return words.faults.tooLarge;
  handOver(file, signal);
  return leftOut.length > 0 ? words.leftOut(leftOut.slice(0, 5).join(', ')) : '';
}

export const page: Page = async ({ home, signal }) => {
  const outcome = el('p', { role: 'status' }, confirming?.());
  confirming = null;
  const picker = el('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    outcome.textContent = '';
    if (file)
      outcome.textContent = await bringIn(file).then(
        (tell) => tell(),
        () => words.faults.storage,
      );
    picker.value = '';
  });
  const save = async (): Promise<void> => {
    outcome.textContent = await carryOut(signal).catch(() => words.faults.storage);
  };
  openCard(
    { title: faultWords.backup, kind: 'sheet', signal },
    wayBack(home),
    el('p', {}, words.about),
    actions(
      button(words.save, save, { class: 'main' }),
      button(words.open, () => picker.click()),
    ),
    picker,
    outcome,
  );
};
