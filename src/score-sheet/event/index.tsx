// An event's page.
import { signal as signalOf, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Move } from '../../../worker/score-sheet/event/rota.ts';
import type { Page } from '../../shell/app/contract.ts';
import { fromTab, keepInTab } from '../../shell/storage/tab.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import { eventAt, events, keysAt, watchEvents } from '../device.ts';
import { draftsAt } from '../drafts.ts';
import { ExportButton } from '../files/buttons.tsx';
import { Layout, Pager, Section, showPage } from '../layout.tsx';
import { cellName, nameOf, whenOf } from '../naming.ts';
import { ResultButtons, Rota, Standings } from '../results/index.tsx';
import { CLUB_PAGE, keyOf, routeOf } from '../routes.ts';
import { words } from '../words.ts';
import { stretchesOf } from './boxes.ts';
import type { AtDesk, Desk } from './desk.ts';
import { Entrants } from './entrants.tsx';
import { dropStored, Entry, isTyped } from './entry.ts';
import { Final } from './final.tsx';
import { Grid } from './grid.tsx';
import { Moves, watchMoves } from './moves.tsx';
import { phonesOf } from './phones.ts';
import { showSetUp } from './set-up.tsx';
import { Unsettled } from './unsettled.tsx';
import { eventWords as text } from './words.ts';
import './event.css';

const TABS = ['scores', 'final', 'standings', 'rota', 'players'] as const;

interface Place {
  tab: (typeof TABS)[number];
  /** Which stretch of a long event's games, from 0. */
  stretch: number;
}

interface Props {
  desk: Desk;
  entry: Entry;
  place: Signal<Place>;
  moves: Signal<Move[]>;
  isHeldUp: Signal<boolean>;
  showPhones(): void;
}

function Tab({ desk, event, entry, place }: Props & AtDesk): VNode {
  const { tab, stretch } = place.value;
  const results = { eventKey: desk.key, event, signal: desk.signal };
  if (tab === 'standings') return <Standings {...results} />;
  if (tab === 'rota') return <Rota {...results} />;
  if (tab === 'final') return <Final desk={desk} event={event} entry={entry} stretch={stretch} />;
  if (tab === 'players' || event.entrants.length === 0)
    return <Entrants desk={desk} event={event} />;
  return <Grid event={event} round={event.rounds[0]} stretch={stretch} entry={entry} />;
}

function EventPage(props: Props & AtDesk): VNode {
  const { desk, event, entry, place, moves, isHeldUp, showPhones } = props;
  const [{ key, signal }, { plan }, { tab, stretch }] = [desk, event, place.value];
  const grid = event.rounds.find(({ id }) => id === (tab === 'scores' ? 'main' : tab));
  const stretches = grid ? stretchesOf(grid) : 1;
  useEffect(() => void (document.title = nameOf(plan)), [plan]);
  const [pile, phase] = [
    useRef<HTMLDivElement>(null),
    `${!event.entrants.length} ${event.rounds.length}`,
  ];
  const shownPhase = useRef(phase);
  // The button that added the first players, or drew the final, has gone with the focus.
  useEffect(() => {
    if (phase !== shownPhase.current && document.activeElement === document.body)
      pile.current?.focus({ preventScroll: true });
    shownPhase.current = phase;
  }, [phase]);
  function turnTo(next: Place): void {
    // Safari gives a button no focus, so the cell would not be left.
    entry.closeKeypad();
    place.value = next;
  }
  const title = (
    <>
      {nameOf(plan)}
      {plan.name && ' '}
      {plan.name && <small>{whenOf(plan)}</small>}
    </>
  );
  return (
    <Layout class="event" title={title} back={CLUB_PAGE} only={key}>
      <div class="bars">
        <nav class="bar tabs">
          {TABS.map((each) => (
            <Button
              aria-pressed={each === tab}
              onClick={() => each === tab || turnTo({ tab: each, stretch: 0 })}
            >
              {text.tabs[each]}
            </Button>
          ))}
        </nav>
        <div class="bar">
          <Button onClick={() => showSetUp(props)}>{text.setUp}</Button>
          <Button onClick={showPhones}>{text.phones}</Button>
          <ResultButtons eventKey={key} event={event} signal={signal} />
          <ExportButton eventKey={key} name={`${plan.name} ${plan.date}`} signal={signal} />
        </div>
      </div>
      <Moves moves={moves} event={event} />
      <Unsettled desk={desk} event={event} entry={entry} isHeldUp={isHeldUp} />
      <div class="pile" ref={pile} tabIndex={-1}>
        <Tab {...props} />
      </div>
      <Pager
        page={Math.min(stretch, stretches - 1)}
        pages={stretches}
        labels={[text.earlier, text.later]}
        turnTo={(to) => turnTo({ tab, stretch: to })}
      />
    </Layout>
  );
}

function EventOrNone(props: Props): VNode | null {
  const event = props.desk.event.value;
  // An Undo has parted two events that were made one, and the other is still there.
  const other = !event && keysAt(props.desk.key).find((key) => events.at(key));
  useEffect(() => void (other && location.replace(routeOf(other))), [other]);
  if (other) return null;
  return event ? (
    <EventPage {...props} event={event} />
  ) : (
    <Layout class="event" title={words.club} back={CLUB_PAGE} only={props.desk.key}>
      <Section title={text.gone}>
        <p class="aside">{text.goneWhy}</p>
      </Section>
    </Layout>
  );
}

export const page: Page = async ({ link, signal }) => {
  const key = keyOf(link);
  await watchEvents(signal);
  if (signal.aborted) return;
  const desk = { key, event: eventAt(key), signal };
  const [opened, drafts] = [desk.event.peek(), draftsAt(key).askBeforeLeaving(signal)];
  if (opened) dropStored(drafts, opened);

  const placeKey = `sjoelbak-place:${key}`;
  const tab = (opened?.rounds.length ?? 0) > 1 ? 'final' : 'scores';
  const place = signalOf<Place>({ tab, stretch: 0, ...fromTab<Place>(placeKey) });
  keepInTab(placeKey, () => place.value, signal);
  signal.addEventListener('abort', () => {
    const left = drafts.all.value.find(isTyped);
    if (left) notify(`${cellName(left.cell)}: ${text.notEntered(text.typed(left.text))}`);
  });

  const isHeldUp = signalOf(false);
  showPage(
    <EventOrNone
      desk={desk}
      entry={new Entry(desk, drafts)}
      place={place}
      moves={watchMoves(desk)}
      isHeldUp={isHeldUp}
      showPhones={phonesOf(desk, isHeldUp)}
    />,
    signal,
  );
  keepAwake(signal);
};
