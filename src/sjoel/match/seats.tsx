// The seats on the card "Who is playing".
import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { AIDS, type Aid } from '../../../worker/sjoel/conditions.ts';
import { MOST_SEATS, type Seat } from '../../../worker/sjoel/match/terms.ts';
import { Chips } from '../../results/chips.tsx';
import { computerWords } from '../../results/computers.ts';
import { conditionWords } from '../../results/conditions.ts';
import { players } from '../../results/device.ts';
import { NewPlayer } from '../../results/new-player.tsx';
import { Button, Choice, IconButton, Select } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import { usualAid } from '../aids.ts';
import { words } from '../words.ts';
import { computerSeat, guestSeat, LEVELS, named, playerSeat } from './choices.ts';
import styles from './set-up.module.css';
import { matchWords } from './words.ts';

interface Props {
  seats: Seat[];
  reseat(seats: Seat[]): void;
}

const placeOf = (seats: Seat[], id: string): number =>
  seats.findIndex(({ who }) => who.kind === 'player' && who.id === id);

/** Its `children` are more ways to add a seat. */
export function Seats({
  seats,
  reseat,
  typed,
  children,
}: Props & { typed: Signal<string>; children: ComponentChildren }): VNode {
  const seat = (one: Seat): void =>
    seats.length < MOST_SEATS ? reseat([...seats, one]) : notify(matchWords.full(MOST_SEATS));
  const toggle = (id: string): void =>
    placeOf(seats, id) < 0 ? seat(playerSeat(id)) : reseat(seats.toSpliced(placeOf(seats, id), 1));

  /** With no room on the list, they play as a guest. */
  function add(name: string, aid: Aid): void {
    const player = players.add(name, aid);
    if (player ? placeOf(seats, player.id) < 0 : seats.every(({ who }) => who.name !== name))
      seat(player ? playerSeat(player.id) : guestSeat(name, aid));
  }

  const others = named(seats).map(
    ({ who }, at) =>
      who.kind !== 'player' && (
        <li>
          {who.kind === 'computer' ? (
            <Select
              label={matchWords.playedBy(at + 1)}
              options={LEVELS.map((level) => [level, computerWords.levels[level - 1]] as const)}
              value={who.level}
              onChoose={(level) => reseat(seats.with(at, computerSeat(level)))}
            />
          ) : (
            <span>{matchWords.guest(who.name)}</span>
          )}
          <IconButton
            label={matchWords.remove(who.name)}
            path="M6 12h12"
            onClick={() => reseat(seats.toSpliced(at, 1))}
          />
        </li>
      ),
  );
  // Nobody means to play the computer, or a guest, with no seat of their own.
  const join = (one: Seat): void =>
    seats.length > 0 ? seat(one) : reseat([guestSeat('', usualAid()), one]);
  return (
    <div class={styles.column}>
      <Chips isPicked={({ id }) => placeOf(seats, id) >= 0} onTap={({ id }) => toggle(id)} />
      <NewPlayer typed={typed} onAdd={add} />
      <div class="actions">
        <Button onClick={() => join(computerSeat(2))}>{matchWords.addComputer}</Button>
        <Button onClick={() => join(guestSeat('', usualAid()))}>{matchWords.addGuest}</Button>
        {children}
      </div>
      {others.some(Boolean) && <ul class={styles.others}>{others}</ul>}
    </div>
  );
}

/** A player's aid is their own from then on, and a guest's is the seat's. */
export const Aids = ({ seats, reseat }: Props): VNode[] =>
  named(seats).flatMap(({ who, aid }, at) => {
    if (who.kind === 'computer') return [];
    const player = who.kind === 'player' ? players.get(who.id) : undefined;
    return (
      <Choice
        label={words.aidOf(who.name)}
        options={AIDS.map((each) => [each, conditionWords.aids[each]] as const)}
        value={player?.aid ?? aid}
        onChoose={(to) =>
          to && player
            ? void players.amend(player.id, { aid: to })
            : reseat(seats.with(at, { ...seats[at], aid: to }))
        }
      />
    );
  });
