// The list of events, and the ways to get more.
import type { Plan } from '../../worker/score-sheet/event/event.ts';
import type { Overview } from '../../worker/score-sheet/overview.ts';
import { dayName } from '../shell/ui/calendar.ts';
import { button, el, fill } from '../shell/ui/dom.ts';
import { routeOf } from './desk.ts';
import { showExport } from './files/export.ts';
import { importButtons } from './files/import.ts';
import { pager } from './pager.ts';
import { aside, leaf } from './parts.ts';
import { actions } from './elements.ts';
import { words } from './words.ts';

/** The date, and the format if it is not the usual. */
export const whenOf = ({ date, format }: Plan): string =>
  [dayName(date), format !== 'classic' && words.formats[format]].filter(Boolean).join(' · ');

/** A day of loose games goes by its date. */
export const nameOf = (plan: Plan): string => plan.name || whenOf(plan);

function item({
  key,
  plan,
  players,
  games,
  clashes,
  leaders,
}: Overview['events']['items'][number]): HTMLElement {
  const facts = [
    plan.name && whenOf(plan),
    words.players(players),
    words.games(games),
    clashes > 0 && words.toSettle(clashes),
  ];
  const lead =
    leaders.length > 0 && `${leaders.map(({ name }) => name).join(', ')} ${leaders[0].total}`;
  const link = el(
    'a',
    { href: routeOf(key) },
    el('strong', {}, nameOf(plan)),
    ' ',
    el('small', {}, facts.filter(Boolean).join(' · ')),
    ' ',
    lead && el('small', {}, words.first(lead)),
  );
  return el('li', {}, link);
}

export function eventsCard(
  turnTo: (page: number) => void,
  signal: AbortSignal,
): { element: HTMLElement; show(overview: Overview): void } {
  const body = el('div');
  const pages = pager([words.newer, words.older], turnTo);
  const exporting = button(words.export, () => showExport(null, words.fileName, signal));
  let usual: Plan['format'] = 'classic';
  const files = actions(...importButtons(() => usual, signal), exporting);
  return {
    element: leaf(words.events, body, pages.element, files),
    show({ events, format }) {
      usual = format;
      exporting.hidden = events.items.length === 0;
      fill(
        body,
        exporting.hidden
          ? aside(words.noEvents)
          : el('ul', { class: 'events' }, ...events.items.map(item)),
      );
      pages.show(events.page, events.pages);
    },
  };
}
