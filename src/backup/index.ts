import { actions, openCard } from '../shell/cards/card.ts';
import type { Page } from '../shell/app/contract.ts';
import { button, download, el } from '../shell/ui/dom.ts';
import { faultWords } from '../shell/language/fault-words.ts';
import { loadSettings } from '../shell/storage/settings.ts';
import { worded } from '../../worker/wording.ts';
import { store } from '../shell/storage/store.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { MOST_BYTES, readBackup, writeBackup } from './file.ts';
import { words } from './words.ts';

/** Gives what to tell the player. */
async function bringIn(file: File): Promise<string> {
  const refused = (why: string): string => `${why} ${words.unchanged}`;
  if (file.size > MOST_BYTES) return refused(words.faults.tooLarge);
  const read = await readBackup(await file.text().catch(() => ''));
  if (!read.ok) return refused(worded(words.faults, read));
  const own = new Map(await store.readAll('save:'));
  if (!(await store.changeAll(read.changes))) return refused(words.faults.storage);
  await loadSettings();
  return read.changes.some(([key]) => own.has(key))
    ? `${words.merged} ${words.keptOwn}`
    : words.merged;
}

async function carryOut(): Promise<string> {
  const stored = await store.readAll();
  if (!stored) return words.faults.storage;
  const { text, leftOut } = await writeBackup(stored);
  const file = new Blob([text], { type: 'application/json' });
  if (file.size > MOST_BYTES) return words.faults.tooLarge;
  download(`sjoelbak-${new Date().toISOString().slice(0, 10)}.json`, file);
  return leftOut.length > 0 ? words.leftOut(leftOut.slice(0, 5).join(', ')) : '';
}

export const page: Page = async ({ signal }) => {
  const outcome = el('p', { role: 'status' });
  const picker = el('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    outcome.textContent = '';
    if (file) outcome.textContent = await bringIn(file).catch(() => words.faults.storage);
    picker.value = '';
  });
  const save = async (): Promise<void> => {
    outcome.textContent = await carryOut().catch(() => words.faults.storage);
  };
  openCard(
    { title: faultWords.backup, kind: 'question', signal },
    el('p', {}, words.about),
    actions(
      button(words.save, save, { class: 'main' }),
      button(words.open, () => picker.click()),
    ),
    picker,
    outcome,
    actions(button(shellWords.toTitle, () => (location.hash = '#/'))),
  );
};
