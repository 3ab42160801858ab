import type { Overview } from '../../worker/score-sheet/overview.ts';
import { actions, openCard } from '../shell/cards/card.ts';
import { button, el, fill, iconButton, setText } from '../shell/ui/dom.ts';
import { orSay } from './clerk.ts';
import { fileButtons } from './files.ts';
import type { GameForm } from './form.ts';
import { gamesTable } from './games-table.ts';
import { aside } from './parts.ts';
import type { Sheet } from './sheet.ts';
import { words } from './words.ts';

type Listed = Overview['entries'][number];

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19z';
const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

export function entriesCard(
  sheet: Sheet,
  form: GameForm,
  signal: AbortSignal,
): { element: HTMLElement; show(overview: Overview): void } {
  let outlook = { day: '', page: 0 };
  const turn = (by: number): void => orSay(sheet.look({ ...outlook, page: outlook.page + by }));
  const title = el('h2', { tabindex: -1 }, words.entries);
  const body = el('div', { class: 'listing' });
  const [newer, older] = [button(words.newer, () => turn(-1)), button(words.older, () => turn(1))];
  const where = aside();
  const pager = el('div', { class: 'pager' }, newer, where, older);

  function askToRemove({ id, player, score, date }: Listed): void {
    const remove = (): void => {
      card.close();
      form.forget(id);
      // The button that had the focus goes with its row.
      title.focus({ preventScroll: true });
      orSay(sheet.edit({ kind: 'remove', id }));
    };
    const card = openCard(
      { title: words.removeQuestion, kind: 'score-sheet', signal, dismissible: true },
      el('p', {}, words.removeWhich(player, score, date)),
      actions(
        button(words.removeYes, remove, { class: 'main' }),
        button(words.cancel, () => card.close()),
      ),
    );
  }

  const tools = (entry: Listed): HTMLElement[] => [
    iconButton(words.correct(entry.player, entry.score), PENCIL, () => form.correct(entry)),
    iconButton(words.remove(entry.player, entry.score), BIN, () => askToRemove(entry)),
  ];

  return {
    element: el('section', { class: 'card' }, title, body, pager, fileButtons(sheet, signal)),
    show({ entries, day, page, pages }) {
      outlook = { day, page };
      fill(body, entries.length > 0 ? gamesTable(entries, tools) : aside(words.noEntries));
      pager.hidden = pages === 1;
      newer.setAttribute('aria-disabled', String(page === 0));
      older.setAttribute('aria-disabled', String(page === pages - 1));
      setText(where, words.pageOf(page + 1, pages));
    },
  };
}
