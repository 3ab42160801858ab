import type { Page } from '../shell/app/contract.ts';
import { safekeepingNote } from '../shell/cards/safekeeping.ts';
import { el, setText } from '../shell/ui/dom.ts';
import { pageHeader } from '../shell/ui/way-back.ts';
import { keepAwake } from '../shell/ui/wake-lock.ts';
import { orSay } from './clerk.ts';
import { entriesCard } from './entries.ts';
import { GameForm } from './form.ts';
import './score-sheet.css';
import { Sheet } from './sheet.ts';
import { standingsCard } from './standings.ts';
import { words } from './words.ts';

export const page: Page = async ({ home, signal }) => {
  const safekeeping = await safekeepingNote();
  const warning = el('p', { class: 'card warning', role: 'alert', hidden: true });
  const sheet: Sheet = new Sheet((overview) => {
    warning.hidden = !sheet.unusable;
    if (safekeeping) safekeeping.hidden = overview.games === 0;
    if (sheet.unusable) setText(warning, words.unusable[sheet.unusable]);
    for (const part of [form, standings, entries]) part.show(overview);
  });
  const form = new GameForm(sheet);
  const standings = standingsCard(sheet);
  const entries = entriesCard(sheet, form, signal);
  await sheet.load();
  if (signal.aborted) return;

  const root = el(
    'main',
    { class: 'score-sheet' },
    pageHeader(words.title, home),
    warning,
    el(
      'div',
      { class: 'leaves' },
      form.element,
      el('div', { class: 'pile' }, standings.element, entries.element),
    ),
    safekeeping,
  );
  document.body.append(root);
  keepAwake(signal);
  signal.addEventListener('abort', () => root.remove());
  const catchUp = (): void => {
    if (document.hidden) return;
    form.followCalendar();
    orSay(sheet.load());
  };
  document.addEventListener('visibilitychange', catchUp, { signal });
};
