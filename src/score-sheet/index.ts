import type { Outlook } from '../../worker/score-sheet/overview.ts';
import type { Page } from '../shell/app/contract.ts';
import { safekeepingNote } from '../shell/cards/safekeeping.tsx';
import { mount } from '../shell/ui/controls.tsx';
import { button, el, fill, setText } from '../shell/ui/dom.ts';
import { keepAwake } from '../shell/ui/wake-lock.ts';
import { book } from './book.ts';
import { clerk } from './clerk.ts';
import { desk, routeOf } from './desk.ts';
import { entriesCard } from './entries.ts';
import { showNewEvent } from './event/set-up.ts';
import { standingsTable } from './event/standings.ts';
import { eventsCard, whenOf } from './events.ts';
import { GameForm } from './form.ts';
import { aside, leaf } from './parts.ts';
import { words } from './words.ts';

export const page: Page = async ({ home, signal }) => {
  const safekeeping = el('div');
  mount(await safekeepingNote(), safekeeping, signal);
  const outlook: Outlook = { key: '', gamesPage: 0, eventsPage: 0 };
  const turning =
    (list: 'gamesPage' | 'eventsPage') =>
    (to: number): void => {
      outlook[list] = to;
      book.showAgain();
    };
  const warning = el('p', { class: 'card warning', role: 'alert', hidden: true });
  const form = new GameForm((key) => Object.assign(outlook, { key, gamesPage: 0 }));
  const day = el('div', { class: 'result' });
  const standings = leaf(words.standings, day);
  const events = eventsCard(turning('eventsPage'), signal);
  const entries = entriesCard(form, turning('gamesPage'), signal);
  let newEvent: (() => void) | undefined;

  const bar = el(
    'nav',
    { class: 'bar' },
    button(words.newEvent, () => newEvent?.()),
    el('a', { href: '#/season', class: 'button' }, words.season),
  );
  const { title, open } = desk(
    { back: home, bar, signal },
    warning,
    el(
      'div',
      { class: 'leaves' },
      form.element,
      el('div', { class: 'pile' }, standings, events.element, entries.element),
    ),
    safekeeping,
  );
  setText(title, words.title);
  await open(async () => {
    const overview = await clerk.call((api) => api.overview(book.stored, outlook));
    warning.hidden = !overview.unusable;
    if (overview.unusable) setText(warning, words.unusable[overview.unusable]);
    if (safekeeping) safekeeping.hidden = overview.events.items.length === 0;
    standings.hidden = !overview.day;
    if (overview.day) {
      const { key, plan, placings, unlisted } = overview.day;
      fill(
        day,
        aside(whenOf(plan)),
        standingsTable(words.standings, placings, { isBrief: true }),
        unlisted > 0 && el('a', { href: routeOf(key), class: 'more' }, words.unlisted(unlisted)),
      );
    }
    newEvent = () => showNewEvent(overview.lastPlan, overview.club, signal);
    for (const part of [form, events, entries]) part.show(overview);
  });
  keepAwake(signal);
  document.addEventListener('visibilitychange', () => form.followCalendar(), { signal });
};
