// The club's events, and the ways to get more.
import type { VNode } from 'preact';
import type { Overview, Summary } from '../../../worker/score-sheet/club/overview.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { showNewEvent } from '../event/set-up.tsx';
import { nameOf, whenOf } from '../naming.ts';
import { routeOf } from '../routes.ts';
import { words } from '../words.ts';

export interface AtClub {
  overview: Overview;
  signal: AbortSignal;
}

export function EventName({ plan, players, games, clashes }: Summary): VNode {
  const facts = [
    plan.name && whenOf(plan),
    words.players(players),
    words.games(games),
    clashes > 0 && words.toSettle(clashes),
  ];
  return (
    <>
      <strong>
        <bdi>{nameOf(plan)}</bdi>
      </strong>{' '}
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </>
  );
}

export const EventLinks = ({ events }: { events: Summary[] }): VNode => (
  <ul class="events">
    {events.map((event) => (
      <li key={event.key}>
        <a href={routeOf(event.key)}>
          <EventName {...event} />
        </a>
      </li>
    ))}
  </ul>
);

export const NewEventButton = ({ overview: { events, rules }, signal }: AtClub): VNode => (
  <Button
    onClick={() => showNewEvent(events.find(({ plan }) => plan.name)?.plan ?? null, rules, signal)}
  >
    {words.newEvent}
  </Button>
);

export const UnusableNote = ({ overview: { unusable } }: Pick<AtClub, 'overview'>): VNode | null =>
  unusable && (
    <p class="card warning" role="alert">
      {words.unusable[unusable]}
    </p>
  );
