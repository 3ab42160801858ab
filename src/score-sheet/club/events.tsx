// The club's events, and the ways to get more.
import type { VNode } from 'preact';
import type { Overview, Summary } from '../../../worker/score-sheet/club/overview.ts';
import type { Plan } from '../../../worker/score-sheet/event/plan.ts';
import { ask } from '../../shell/cards/question.tsx';
import { Button } from '../../shell/ui/controls.tsx';
import { attempt } from '../device.ts';
import { showNewEvent } from '../event/set-up.tsx';
import { nameOf, whenOf } from '../naming.ts';
import { routeOf } from '../routes.ts';
import { orSay } from '../sheet-worker.ts';
import { words } from '../words.ts';

const MOST_LEADERS = 3;

interface AtClub {
  overview: Overview;
  signal: AbortSignal;
}

function EventName({ plan, players, games, clashes, leaders }: Summary): VNode {
  const facts = [
    plan.name && whenOf(plan),
    words.players(players),
    words.games(games),
    clashes > 0 && words.toSettle(clashes),
  ];
  const names = leaders.map(({ name }) => name).join(', ');
  return (
    <>
      <strong>
        <bdi>{nameOf(plan)}</bdi>
      </strong>{' '}
      <small>{facts.filter(Boolean).join(' · ')}</small>{' '}
      {names && leaders.length <= MOST_LEADERS && (
        <small>
          {words.first} <bdi>{names}</bdi> {leaders[0].total}
        </small>
      )}
    </>
  );
}

interface ListProps {
  events: Summary[];
  /** A removed event has no page to go to. */
  areRemoved?: boolean;
  /** A button beside each. */
  tool?(event: Summary): VNode;
}

export const EventList = ({ events, areRemoved, tool }: ListProps): VNode => (
  <ul class="events">
    {events.map((event) => (
      <li key={event.key}>
        {areRemoved ? (
          <div>
            <EventName {...event} />
          </div>
        ) : (
          <a href={routeOf(event.key)}>
            <EventName {...event} />
          </a>
        )}
        {tool?.(event)}
      </li>
    ))}
  </ul>
);

/** A day of games from a file has no name, and is nothing to plan the next by. */
const lastPlanOf = (events: Summary[]): Plan | null =>
  events.find(({ plan }) => plan.name)?.plan ?? null;

export const NewEventButton = ({ overview: { events, rules }, signal }: AtClub): VNode => (
  <Button onClick={() => showNewEvent(lastPlanOf(events), rules, signal)}>{words.newEvent}</Button>
);

/** With its date, since a club's evenings often have one name. */
export const fullName = ({ plan }: Pick<Summary, 'plan'>): string =>
  [plan.name, whenOf(plan)].filter(Boolean).join(', ');

export function setRemoved(
  event: Summary,
  isRemoved: boolean,
  label = words[isRemoved ? 'removeEvent' : 'bringBackEvent'](fullName(event)),
): void {
  orSay(attempt({ kind: 'edit', key: event.key, edit: { kind: 'remove', isRemoved } }, label));
}

export function BringBack({ event, signal }: { event: Summary; signal: AbortSignal }): VNode {
  const [what, back] = [fullName(event), (): void => setRemoved(event, false)];
  const both = [...new Set([what, event.joins && fullName({ plan: event.joins })])].join(' + ');
  return (
    <Button
      aria-label={words.bringBackEvent(what)}
      onClick={() =>
        event.joins ? ask({ ...words.joining, what: both, no: words.cancel }, back, signal) : back()
      }
    >
      {words.bringBack}
    </Button>
  );
}

/** What is on this device and does not count, though nobody chose that. */
export const Warnings = ({ overview, signal }: AtClub): VNode => (
  <>
    {overview.unusable && (
      <p class="card warning" role="alert">
        {words.unusable[overview.unusable]}
      </p>
    )}
    {overview.removed
      .filter(({ unseenScores }) => unseenScores > 0)
      .map((event) => (
        <div key={event.key} class="card warning">
          <p role="alert">{words.unseenScores(fullName(event), event.unseenScores)}</p>
          <div class="actions">
            <BringBack event={event} signal={signal} />
            <Button onClick={() => setRemoved(event, true, words.leaveRemoved)}>
              {words.leaveRemoved}
            </Button>
          </div>
        </div>
      ))}
  </>
);
