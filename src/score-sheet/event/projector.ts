// The standings for a room to read. It follows what is entered in any other window.
import type { EventView, Placing, Table } from '../../../worker/score-sheet/event/view.ts';
import type { Page } from '../../shell/app/contract.ts';
import { el, fill, iconButton, setText } from '../../shell/ui/dom.ts';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import { book } from '../book.ts';
import { keyOf, routeOf } from '../desk.ts';
import { nameOf } from '../events.ts';
import { words } from '../words.ts';
import { hasClass, standingsTable, titleOf } from './standings.ts';
import { viewer } from './viewer.ts';
import { wayBack } from '../elements.ts';
import { eventWords as text } from './words.ts';
import './projector.css';

const MOST_ROWS = 12;
const MOST_SCORES = 10;
const SECONDS_PER_PAGE = 10;

/** A long table is cut into pages of about the same length. */
function pagesOf({ tables }: EventView): { table: Table; placings: Placing[] }[] {
  return tables.flatMap((table) => {
    const count = Math.ceil(table.placings.length / MOST_ROWS);
    const length = Math.ceil(table.placings.length / count);
    return Array.from({ length: count }, (_, at) => ({
      table,
      placings: table.placings.slice(at * length, (at + 1) * length),
    }));
  });
}

export const page: Page = async ({ link, signal }) => {
  const key = keyOf(link);
  const look = viewer(key);
  let view: EventView | null = null;
  let [at, timer] = [0, 0];
  const [title, body, where] = [el('h1'), el('div', { class: 'placings' }), el('p')];
  const hold = iconButton(text.hold, 'M9 5v14M15 5v14', () => {
    hold.ariaPressed = String(hold.ariaPressed !== 'true');
    turn(0);
  });
  hold.ariaPressed = 'false';

  function draw(): void {
    const pages = view ? pagesOf(view) : [];
    at = pages.length && (at + pages.length) % pages.length;
    const name = view ? nameOf(view.plan) : text.gone;
    const { table, placings } = pages.at(at) ?? {};
    setText(where, pages.length > 1 ? words.pageOf(at + 1, pages.length) : '');
    if (!view || !table || !placings) {
      setText(title, name);
      return fill(body, el('p', {}, view ? text.noStandings : text.goneWhy));
    }
    const heading = titleOf(table, view);
    const isBrief = placings[0].scores.length > MOST_SCORES || innerWidth < 1.3 * innerHeight;
    fill(title, heading, ' ', el('small', {}, name));
    fill(body, standingsTable(heading, placings, { isBrief, hasClass: hasClass(table, view) }));
  }

  function turn(by: number): void {
    at += by;
    draw();
    clearTimeout(timer);
    if (hold.ariaPressed !== 'true') timer = setTimeout(() => turn(1), 1000 * SECONDS_PER_PAGE);
  }

  await book.watch(async () => {
    view = await look();
    draw();
  }, signal);
  if (signal.aborted) return;
  const controls = el(
    'footer',
    { 'data-repeats': true },
    wayBack(routeOf(key), text.toEvent),
    where,
    iconButton(text.previousPage, 'M15 5l-7 7 7 7', () => turn(-1)),
    hold,
    iconButton(text.nextPage, 'M9 5l7 7-7 7', () => turn(1)),
    document.fullscreenEnabled &&
      iconButton(
        text.fullScreen,
        'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
        () =>
          void (
            document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()
          ).catch(() => {}),
      ),
  );
  const root = document.body.appendChild(el('main', { class: 'projector' }, title, body, controls));
  turn(0);
  const STEPS: Record<string, number | undefined> = {
    ArrowLeft: -1,
    PageUp: -1,
    ArrowRight: 1,
    PageDown: 1,
  };
  addEventListener('keydown', (event) => STEPS[event.key] && turn(STEPS[event.key] ?? 0), {
    signal,
  });
  addEventListener('resize', draw, { signal });
  keepAwake(signal);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    root.remove();
  });
};
