import { signal as observable } from '@preact/signals';
import type { VNode } from 'preact';
import type { Level } from '../../../worker/quoridor/types.ts';
import { showSheet } from '../../shell/cards/show.tsx';
import type { Setting } from '../../shell/storage/settings.ts';
import { Button, Choice } from '../../shell/ui/controls.tsx';
import { colourOf } from '../pawns.ts';
import { clockMinutes, fourSeats, MINUTES, opponent, ownSide } from '../settings.ts';
import { words } from '../words.ts';

const LEVELS = [1, 2, 3, 4] as const;

/** A setting's choices, each with its name. */
function choice<Value>(
  label: string,
  setting: Setting<Value>,
  values: readonly Value[],
  nameOf: (value: Value) => string,
): VNode {
  const options = values.map((value) => [value, nameOf(value)] as const);
  return <Choice label={label} options={options} value={setting.get()} onChoose={setting.set} />;
}

function opponentName(who: Level | null | 'four'): string {
  if (typeof who === 'number') return words.computer(who);
  return who ? words.fourPlayers : words.twoPeople;
}

export function showSetUp(start: () => void, signal: AbortSignal): void {
  const { setUp } = words;
  const against = observable(opponent.get());
  const rival: typeof opponent = { ...opponent, set: (who) => opponent.set((against.value = who)) };
  const time = (minutes: number | null): string =>
    minutes ? setUp.minutes(minutes) : setUp.noClock;
  const sitter = (level: Level | null): string => (level ? words.computer(level) : setUp.person);
  const seatOf = (seat: Setting<Level | null>, player: number): VNode =>
    choice(words.sides[colourOf(player, 4)], seat, [null, ...LEVELS], sitter);
  const body = (): VNode => (
    <>
      {choice(setUp.opponent, rival, [...LEVELS, null, 'four'], opponentName)}
      {typeof against.value === 'number' &&
        choice(setUp.side, ownSide, [0, 1], (side) => setUp.sides[side])}
      {against.value !== 'four' && choice(setUp.clock, clockMinutes, MINUTES, time)}
      {against.value === 'four' && <div class="four-seats">{fourSeats.map(seatOf)}</div>}
    </>
  );
  showSheet({ title: setUp.title, kind: 'quoridor-players', signal }, body, () => (
    <div class="actions">
      <Button class="main" onClick={start}>
        {setUp.start}
      </Button>
    </div>
  ));
}
