// The games that belong to no planned event.
import type { Entry, Overview } from '../../worker/score-sheet/overview.ts';
import { button, el, fill, iconButton } from '../shell/ui/dom.ts';
import { orSay } from './clerk.ts';
import { attempt, routeOf } from './desk.ts';
import type { GameForm } from './form.ts';
import { gamesTable } from './games-table.ts';
import { pager } from './pager.ts';
import { aside, leaf, PENCIL } from './parts.ts';
import { actions, openCard } from './elements.ts';
import { words } from './words.ts';

const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

export function entriesCard(
  form: GameForm,
  turnTo: (page: number) => void,
  signal: AbortSignal,
): { element: HTMLElement; show(overview: Overview): void } {
  const body = el('div');
  const pages = pager([words.newer, words.older], turnTo);
  const element = leaf(words.entries, body, pages.element);

  function askToRemove(entry: Entry): void {
    const { key, player, round, number, score, date } = entry;
    const remove = (): void => {
      card.close();
      form.forget(entry);
      // The button that had the focus goes with its row.
      element.querySelector('h2')?.focus({ preventScroll: true });
      orSay(
        attempt(
          { kind: 'remove', key, cell: { player, round, number } },
          words.remove(player, score),
        ),
      );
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

  // The form takes only counts. A total is corrected on its day's grid.
  const correct = (entry: Entry): void =>
    entry.counts ? form.correct(entry) : void (location.hash = routeOf(entry.key));
  const tools = (entry: Entry): HTMLElement[] => [
    iconButton(words.correct(entry.player, entry.score), PENCIL, () => correct(entry)),
    iconButton(words.remove(entry.player, entry.score), BIN, () => askToRemove(entry)),
  ];

  return {
    element,
    show({ entries, events }) {
      const whyNone = events.items.length > 0 ? words.onlyInEvents : words.noEntries;
      fill(body, entries.items.length > 0 ? gamesTable(entries.items, tools) : aside(whyNone));
      pages.show(entries.page, entries.pages);
    },
  };
}
