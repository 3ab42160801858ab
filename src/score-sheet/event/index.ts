import { signal as signalOf } from '@preact/signals';
import { h, type VNode } from 'preact';
import type { Target } from '../../../worker/score-sheet/event/submission.ts';
import type { EventView } from '../../../worker/score-sheet/event/view.ts';
import type { Page } from '../../shell/app/contract.ts';
import { mount } from '../../shell/ui/controls.tsx';
import { button, el, fill, setText, type Child } from '../../shell/ui/dom.ts';
import { isUnreadable } from '../../shell/storage/store.ts';
import { onceReadable, store } from '../../shell/storage/device-store.ts';
import { fromTab, keepInTab } from '../../shell/storage/tab.ts';
import { notify } from '../../shell/ui/notices.ts';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import type { KeptRoom } from '../../together/kept-room.ts';
import { book } from '../book.ts';
import { courier, orSay } from '../clerk.ts';
import { desk, keyOf, routeOf, SHEET } from '../desk.ts';
import { draftsAt } from '../drafts.ts';
import { nameOf, whenOf } from '../events.ts';
import { showExport } from '../files/export.ts';
import { pager } from '../pager.ts';
import { aside, leaf } from '../parts.ts';
import { words } from '../words.ts';
import { entrantsCard, showEnter } from './entrants.ts';
import { Entry } from './entry.ts';
import { printer } from './paper.ts';
import { rotaCards } from './rota.ts';
import { showFinal, showSetUp } from './set-up.ts';
import { standingsCards } from './standings.ts';
import { Unsettled } from './unsettled.tsx';
import { viewer } from './viewer.ts';
import { eventWords as text } from './words.ts';
import './event.css';

const TABS = ['scores', 'final', 'standings', 'rota', 'players'] as const;
type Tab = (typeof TABS)[number];

export const page: Page = async ({ link, signal }) => {
  const key = keyOf(link);
  const look = viewer(key);
  const shown = signalOf<EventView | null>(null);
  const placeKey = `sjoelbak-place:${key}`;
  let { tab, stretch } = fromTab<{ tab?: Tab; stretch: number }>(placeKey) ?? { stretch: 0 };
  keepInTab(placeKey, () => ({ tab, stretch }), signal);
  const drafts = draftsAt(key).askBeforeLeaving(signal);
  const [active, isHeldUp] = [signalOf<Target | undefined>(undefined), signalOf(false)];
  const entries = { scores: new Entry(key, drafts, active), final: new Entry(key, drafts, active) };
  const body = el('div', { class: 'pile' });
  const stretches = pager([text.earlier, text.later], (to) => {
    stretch = to;
    book.showAgain();
  });

  function turnTo(next: Tab): void {
    tab = next;
    draw();
  }
  const tabs = TABS.map((each) => [each, button(text.tabs[each], () => turnTo(each))] as const);
  const tool = (label: string, use: (now: EventView) => void): HTMLElement =>
    button(label, () => shown.value && use(shown.value));
  const drawFinal = (now: EventView): void => showFinal(key, now, () => turnTo('final'), signal);
  const enter = (now: EventView): void => orSay(showEnter(key, now, signal));
  const unsettled = el('div');
  const makeRoom = (): void => Object.values(entries).forEach((entry) => entry.closeKeypad());
  const state = { eventKey: key, view: shown, drafts, active, isHeldUp, makeRoom, signal };
  mount(h(Unsettled, state) as VNode, unsettled, signal);
  signal.addEventListener('abort', () => {
    const left = drafts.all.value.find(({ isStoring }) => !isStoring);
    if (left) notify(`${text.cell(left.cell)}: ${text.notEntered(text.typed(left.text))}`);
  });
  let attending: Promise<() => Promise<void>> | undefined;
  const attend = (): NonNullable<typeof attending> =>
    (attending ??= import('../phones/organiser.tsx')
      .then(({ attendToPhones }) => attendToPhones(key, isHeldUp, signal))
      .catch((error: unknown) => {
        attending = undefined;
        throw error;
      }));
  async function listenIfInvited(): Promise<void> {
    try {
      const rooms = await store.readAll('room:');
      if (rooms.some(([, room]) => (room as KeptRoom).purpose === key)) await attend();
    } catch (error) {
      if (!isUnreadable(error)) throw error;
      onceReadable(() => orSay(listenIfInvited()), signal);
    }
  }
  const tools = el(
    'div',
    { class: 'bar' },
    tool(text.setUp, (now) => showSetUp(key, now, signal)),
    el('a', { href: routeOf(key, 'projector'), target: '_blank', class: 'button' }, text.projector),
    tool(text.phones, () => orSay(attend().then((showCard) => showCard()))),
    tool(
      text.print,
      printer(() => shown.value, look, signal),
    ),
    tool(words.export, ({ plan }) => showExport(key, `${plan.name} ${plan.date}`, signal)),
  );
  const bars = el(
    'div',
    { class: 'bars' },
    el('nav', { class: 'bar tabs' }, ...tabs.map(([, each]) => each)),
    tools,
  );

  const begin = leaf(text.tabs.scores, aside(text.noPlayers), tool(text.enter, enter));
  const noFinal = leaf(text.final, aside(text.aboutFinal), tool(text.planFinal, drawFinal));
  const passedOver = el('p');
  const aboutFinal = el(
    'div',
    { class: 'card note' },
    passedOver,
    tool(text.changeFinal, drawFinal),
  );
  for (const each of [begin, noFinal]) each.lastElementChild?.classList.add('main');

  function cardsOf(now: EventView): Child[] {
    const { plan, main, final } = now;
    // On a narrow screen, each score would push the total out of sight.
    if (tab === 'standings') return standingsCards(now, innerWidth < 320 + 40 * main.length);
    if (tab === 'rota') return rotaCards(now);
    if (tab === 'players') return [entrantsCard(key, now, signal)];
    const grid = tab === 'final' ? final : main;
    if (!grid || grid.rows.length === 0) return [grid ? begin : noFinal];
    const entry = entries[tab ?? 'scores'];
    entry.show(grid, plan.format);
    if (grid === main) return [entry.element];
    const missed = now.passedOver.join(', ');
    passedOver.className = missed ? 'message' : '';
    setText(passedOver, missed ? text.passedOver(missed) : words.players(grid.rows.length));
    return [entry.element, aboutFinal];
  }

  function draw(): void {
    const view = shown.value;
    bars.hidden = !view;
    stretches.show(
      view?.stretch ?? 0,
      view && tab !== 'standings' && tab !== 'players' ? view.stretches : 1,
    );
    if (!view) {
      setText(title, words.title);
      return fill(body, leaf(text.gone, aside(text.goneWhy)));
    }
    const { plan } = view;
    tab ??= view.final ? 'final' : 'scores';
    fill(title, nameOf(plan), plan.name && ' ', plan.name && el('small', {}, whenOf(plan)));
    document.title = nameOf(plan);
    for (const [each, control] of tabs) control.ariaPressed = String(each === tab);
    const cards = cardsOf(view);
    // A grid that is put in anew would lose the focus.
    if (cards[0] !== body.firstElementChild) fill(body, ...cards);
  }

  const { element, title, open } = desk(
    { back: SHEET, key, signal },
    bars,
    unsettled,
    body,
    stretches.element,
  );
  element.classList.add('event');
  await open(async () => {
    shown.value = await look(stretch);
    if (!signal.aborted) draw();
  });
  if (shown.value) drafts.dropStored(shown.value);
  keepAwake(signal);
  orSay(courier.call(key, book.stored[key], async (api, parcel) => api.prepare(parcel)));
  orSay(listenIfInvited());
};
