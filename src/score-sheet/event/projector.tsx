// The standings for a room to read. It follows what is entered in any other window.
import { computed, useSignal, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import type { Page } from '../../shell/app/contract.ts';
import { IconButton, WayBack } from '../../shell/ui/controls.tsx';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import { eventAt, watchEvents } from '../device.ts';
import { showPage } from '../layout.tsx';
import { nameOf } from '../naming.ts';
import { resultTables } from '../results/event-tables.ts';
import { handicapsAt } from '../results/handicaps.ts';
import { linesIn, slidesOf, type Slide } from '../results/slides.ts';
import { Table, type ResultTable } from '../results/table.tsx';
import { resultWords as text } from '../results/words.ts';
import { keyOf, routeOf } from '../routes.ts';
import { words } from '../words.ts';
import { eventWords } from './words.ts';
import './projector.css';

const SECONDS_PER_PAGE = 10;
const KEYS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  PageUp: -1,
  ArrowRight: 1,
  PageDown: 1,
};

/** Each with the smallest type, in percent, that is better than the next. */
const LAYOUTS = { whole: 65, brief: 60, wrapped: 30 };

/** A name is never cut: the type gets smaller, then the single games go, and then names wrap. */
function fit(room: HTMLElement): void {
  for (const [layout, least] of Object.entries(LAYOUTS))
    for (let size = 100; size >= least; size -= 5) {
      room.dataset.layout = layout;
      room.style.setProperty('--size', String(size / 100));
      if (room.scrollWidth <= room.clientWidth && room.scrollHeight <= room.clientHeight) return;
    }
}

const Noted = ({ table }: { table: ResultTable }): VNode => (
  <>
    <Table table={table} />
    {table.note && <p>{table.note}</p>}
  </>
);

const Column = ({ tables }: { tables: ResultTable[] }): VNode => (
  <div>
    {tables.map((table) => (
      <section>
        <h2>{table.title}</h2>
        <Noted table={table} />
      </section>
    ))}
  </div>
);

/** The table that has a slide to itself. */
const aloneOn = (slide: Slide = []): ResultTable | undefined =>
  slide.flat().length === 1 ? slide[0][0] : undefined;

function Tables({ slide }: { slide: Slide }): VNode {
  const table = aloneOn(slide);
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => {
      room.current?.style.setProperty('--lines', String(linesIn(slide)));
      if (room.current) fit(room.current);
    };
    refit();
    void document.fonts.ready.then(refit);
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, [slide]);
  return (
    <div class={table ? 'slide' : 'slide several'} ref={room}>
      {table ? <Noted table={table} /> : slide.map((tables) => <Column tables={tables} />)}
    </div>
  );
}

interface Props {
  eventKey: string;
  event: ReadonlySignal<ClubEvent | null>;
  slides: ReadonlySignal<Slide[]>;
}

function Projector({ eventKey, event, slides }: Props): VNode {
  const [at, isHeld, root] = [useSignal(0), useSignal(false), useRef<HTMLElement>(null)];
  const count = slides.value.length;
  const shown = at.value < count ? at.value : 0;
  const turn = (by: number): void => void (at.value = count && (shown + by + count) % count);
  useEffect(() => {
    const timer = isHeld.value ? undefined : setTimeout(() => turn(1), 1000 * SECONDS_PER_PAGE);
    return () => clearTimeout(timer);
  }, [shown, count, isHeld.value]);
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => turn(KEYS[key] ?? 0);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  const switchScreen = (): void =>
    void (
      document.fullscreenElement ? document.exitFullscreen() : root.current?.requestFullscreen()
    )?.catch(() => {});

  const name = event.value ? nameOf(event.value.plan) : eventWords.gone;
  const slide = slides.value.at(shown);
  const table = aloneOn(slide);
  return (
    <main class="projector" ref={root}>
      <h1>
        {table?.title ?? name}
        {table && <small> {name}</small>}
      </h1>
      {slide ? (
        <Tables slide={slide} />
      ) : (
        <p>{event.value ? text.noStandings : eventWords.goneWhy}</p>
      )}
      <footer data-repeats>
        <WayBack home={routeOf(eventKey)} label={text.toEvent} />
        <p>{count > 1 && words.pageOf(shown + 1, count)}</p>
        <IconButton label={text.previousPage} path="M15 5l-7 7 7 7" onClick={() => turn(-1)} />
        <IconButton
          label={text.hold}
          path="M9 5v14M15 5v14"
          aria-pressed={isHeld.value}
          onClick={() => (isHeld.value = !isHeld.value)}
        />
        <IconButton label={text.nextPage} path="M9 5l7 7-7 7" onClick={() => turn(1)} />
        {document.fullscreenEnabled && (
          <IconButton
            label={text.fullScreen}
            path="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
            onClick={switchScreen}
          />
        )}
      </footer>
    </main>
  );
}

export const page: Page = async ({ link, signal }) => {
  const key = keyOf(link);
  await watchEvents(signal);
  if (signal.aborted) return;
  const [event, handicaps] = [eventAt(key), handicapsAt(key, signal)];
  const slides = computed(() =>
    event.value ? slidesOf(resultTables(event.value, handicaps.value)) : [],
  );
  showPage(<Projector eventKey={key} event={event} slides={slides} />, signal);
  keepAwake(signal);
};
