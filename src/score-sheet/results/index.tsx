// The parts of an event's page that show its results, and that get them out.
import { signal as signalOf, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { ClubEvent, Round } from '../../../worker/score-sheet/event/types.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import { events } from '../device.ts';
import { Pager, Section } from '../layout.tsx';
import { routeOf } from '../routes.ts';
import { orSay, sheetWorker } from '../sheet-worker.ts';
import { words } from '../words.ts';
import { publicationOf } from './event-publication.ts';
import { resultTables } from './event-tables.ts';
import { handicapsAt } from './handicaps.ts';
import { printerFor } from './printer.tsx';
import { RotaCard, roundsWithRota, stretchesOf } from './rota.tsx';
import { TableCard, within } from './table.tsx';
import { resultWords as text } from './words.ts';

interface Props {
  eventKey: string;
  event: ClubEvent;
  signal: AbortSignal;
}

/** The widest that the page's cards get. */
const MOST_WIDTH = 1150;
const GAMES_IN_A_ROTA = 10;

const width = signalOf(innerWidth);
addEventListener('resize', () => (width.value = innerWidth));

export function Standings({ eventKey, event, signal }: Props): VNode {
  const tables = resultTables(event, handicapsAt(eventKey, signal).value);
  if (tables.length === 0)
    return (
      <Section title={words.standings}>
        <p class="aside">{text.noStandings}</p>
      </Section>
    );
  // On a narrow screen, each score would push the total out of sight.
  const room = (Math.min(width.value, MOST_WIDTH) - 380) / 36;
  return (
    <>
      {tables.map((table) => (
        <TableCard table={within(table, room)} />
      ))}
    </>
  );
}

function PagedRota({ round }: { round: Round }): VNode {
  const [asked, stretches] = [useSignal(0), stretchesOf(round, GAMES_IN_A_ROTA)];
  const page = Math.min(asked.value, stretches.length - 1);
  return (
    <>
      <RotaCard round={round} numbers={stretches[page]} />
      <Pager
        page={page}
        pages={stretches.length}
        labels={text.games}
        turnTo={(to) => (asked.value = to)}
      />
    </>
  );
}

export function Rota({ event }: Props): VNode {
  const rounds = roundsWithRota(event);
  return rounds.length === 0 ? (
    <Section title={text.rota}>
      <p class="aside">{text.rotaHow}</p>
    </Section>
  ) : (
    <>
      {rounds.map((round) => (
        <PagedRota key={round.id} round={round} />
      ))}
    </>
  );
}

async function publish(key: string, signal: AbortSignal): Promise<void> {
  const stored = events.stored.value;
  const [{ showPublish }, [highlights, handicaps]] = await Promise.all([
    import('../publish/index.tsx'),
    sheetWorker.call((api) =>
      Promise.all([api.highlights(stored, key), api.handicaps(stored, key)]),
    ),
  ]);
  const event = new Sheet(stored).event(key);
  if (!event || !highlights) return;
  const publication = publicationOf(event, highlights, handicaps);
  if (publication.tables.length === 0) notify(text.noStandings, 'score-sheet');
  else showPublish(publication, signal);
}

/** A page has one, which stays when its buttons are out of sight. */
const printers = new WeakMap<AbortSignal, () => void>();

export function ResultButtons({ eventKey, signal }: Props): VNode {
  if (!printers.has(signal)) printers.set(signal, printerFor(eventKey, signal));
  return (
    <>
      <a href={routeOf(eventKey, 'projector')} target="_blank" class="button">
        {text.projector}
      </a>
      <Button onClick={printers.get(signal)}>{text.print}</Button>
      <Button onClick={() => orSay(publish(eventKey, signal))}>{words.publish}</Button>
    </>
  );
}
