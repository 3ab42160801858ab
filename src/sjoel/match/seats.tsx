// Who plays, on the match card.
import type { VNode } from 'preact';
import { isName } from '../../../worker/players.ts';
import { AIDS } from '../../../worker/sjoel/conditions.ts';
import { MOST_SEATS } from '../../../worker/sjoel/match/terms.ts';
import { computerWords } from '../../results/computers.ts';
import { conditionWords } from '../../results/conditions.ts';
import { players } from '../../results/device.ts';
import { COLOURS, isCalled, LONGEST_NAME, type Player } from '../../results/roster.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button, IconButton, Select } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.ts';
import { LEVELS, newSeat, standIn, type TypedSeat } from './choices.ts';
import { matchWords } from './words.ts';

interface Props {
  seats: TypedSeat[];
  reseat(seats: TypedSeat[]): void;
}

const isSeatOf = (seat: TypedSeat, player: Player): boolean =>
  !seat.level && isCalled(player, seat.name);

export function Seats({ seats, reseat }: Props): VNode {
  /** Seats a remembered player, in an empty seat if there is one, or lets them go again. */
  function toggle(player: Player): void {
    const others = seats.filter((seat) => !isSeatOf(seat, player));
    if (others.length < seats.length) return reseat(others.length > 0 ? others : [newSeat()]);
    const empty = others.findIndex(({ name, level }) => !level && !isName(name));
    if (empty < 0 && others.length === MOST_SEATS) return notify(matchWords.full(MOST_SEATS));
    reseat(others.toSpliced(empty < 0 ? others.length : empty, 1, newSeat(player.name)));
  }

  /** The button may go, so the last name takes the focus once the rows are drawn. */
  const byHand =
    (to: TypedSeat[]) =>
    ({ target }: Event): void => {
      const rows = (target as Element).closest('.seats');
      reseat(to);
      queueMicrotask(() => rows?.querySelectorAll('input')[to.length - 1]?.focus());
    };

  function row(seat: TypedSeat, at: number): VNode {
    const amend = (change: Partial<TypedSeat>): void =>
      reseat(seats.with(at, { ...seat, ...change }));
    // A remembered player brings their aid, unless one has been chosen for this seat.
    const rename = (name: string): void =>
      amend({ name, aid: (!seat.isAidChosen && players.called(name)?.aid) || seat.aid });
    return (
      <div class="seat">
        <div>
          <input
            value={seat.name}
            maxLength={LONGEST_NAME}
            placeholder={standIn(seat, at)}
            aria-label={matchWords.nameOf(at + 1)}
            autocomplete="off"
            onInput={({ currentTarget }) => rename(currentTarget.value)}
          />
          <Select
            label={matchWords.playedBy(at + 1)}
            options={LEVELS.map((each) => [
              each,
              each ? computerWords.levels[each - 1] : matchWords.person,
            ])}
            value={seat.level}
            onChoose={(level) => amend({ level })}
          />
          {!seat.level && (
            <Select
              label={matchWords.aidOf(at + 1)}
              options={AIDS.map((each) => [each, conditionWords.aids[each]])}
              value={seat.aid}
              onChoose={(aid) => amend({ aid, isAidChosen: true })}
            />
          )}
        </div>
        {seats.length > 1 && (
          <IconButton
            label={matchWords.remove(at + 1)}
            path="M6 12h12"
            onClick={byHand(seats.toSpliced(at, 1))}
          />
        )}
      </div>
    );
  }

  const chips = players.listed.map((player) => (
    <Button
      class="chip"
      style={{ '--player': COLOURS[player.colour] }}
      aria-pressed={seats.some((seat) => isSeatOf(seat, player))}
      onClick={() => toggle(player)}
    >
      {player.name}
    </Button>
  ));
  return (
    <div class="company">
      {chips.length > 0 && (
        <div class="chips" role="group" aria-label={shellWords.whoPlays}>
          {chips}
        </div>
      )}
      <div class="seats">
        {seats.map(row)}
        {seats.length < MOST_SEATS && (
          <Button key={seats.length} onClick={byHand([...seats, newSeat()])}>
            {matchWords.add}
          </Button>
        )}
      </div>
    </div>
  );
}
