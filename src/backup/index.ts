import { actions, openCard } from '../shell/cards/card.ts';
import type { Page } from '../shell/app/contract.ts';
import { button, download, el } from '../shell/ui/dom.ts';
import { faultWords } from '../shell/language/fault-words.ts';
import { loadSettings } from '../shell/storage/settings.ts';
import type { Change } from '../shell/storage/ledger.ts';
import { store } from '../shell/storage/store.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { MOST_BYTES, readBackup, writeBackup } from './file.ts';
import { changeFor } from './merge.ts';
import { words } from './words.ts';

/** Gives what to tell the player. */
async function bringIn(file: File): Promise<string> {
  const refused = (why: string): string => `${why} ${words.unchanged}`;
  if (file.size > MOST_BYTES) return refused(words.faults.tooLarge);
  const parts = readBackup(await file.text().catch(() => ''));
  if (typeof parts === 'string') return refused(words.faults[parts]);
  const changes: [string, Change][] = [];
  let keptOwn = false;
  for (const [key, part] of Object.entries(parts)) {
    const change = await changeFor(key, part).catch(() => null);
    if (!change) return refused(words.damaged(key.slice(0, 40)));
    changes.push([key, change]);
    keptOwn ||= key.startsWith('save:') && (await store.read(key)) !== undefined;
  }
  if (!(await store.changeAll(changes))) return refused(words.faults.storage);
  await loadSettings();
  return keptOwn ? `${words.merged} ${words.keptOwn}` : words.merged;
}

export const page: Page = async ({ signal }) => {
  const outcome = el('p', { role: 'status' });
  const picker = el('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    outcome.textContent = '';
    if (file) outcome.textContent = await bringIn(file);
    picker.value = '';
  });
  const save = async (): Promise<void> => {
    const stored = await store.readAll();
    const name = `sjoelbak-${new Date().toISOString().slice(0, 10)}.json`;
    if (stored) download(name, new Blob([writeBackup(stored)], { type: 'application/json' }));
    else outcome.textContent = words.faults.storage;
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
