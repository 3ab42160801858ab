import { actions, openSheet } from '../../shell/cards/card.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { choice, labelled } from '../../shell/ui/fields.ts';
import { colourOf } from '../pawns.ts';
import { clockMinutes, fourSeats, MINUTES, opponent, ownSide } from '../settings.ts';
import { words } from '../words.ts';

export function showSetUp(start: () => void, signal: AbortSignal): void {
  const { setUp } = words;
  const sides = ([0, 1] as const).map((side) => [side, setUp.sides[side]] as const);
  const side = labelled(setUp.side, choice(setUp.side, sides, ownSide.get(), ownSide.set));
  const times = MINUTES.map((each) => [each, each ? setUp.minutes(each) : setUp.noClock] as const);
  const clock = labelled(
    setUp.clock,
    choice(setUp.clock, times, clockMinutes.get(), clockMinutes.set),
  );
  const levels = ([1, 2, 3, 4] as const).map(
    (level) => [level, setUp.level(level, words.levels[level - 1])] as const,
  );
  const sitters = [
    [null, setUp.person] as const,
    ...levels.map(([level]) => [level, words.computer(level)] as const),
  ];
  const seats = el(
    'div',
    { class: 'four-seats' },
    ...fourSeats.map((seat, player) => {
      const name = words.sides[colourOf(player, 4)];
      return labelled(name, choice(name, sitters, seat.get(), seat.set));
    }),
  );
  const show = (): void => {
    side.hidden = typeof opponent.get() !== 'number';
    seats.hidden = !(clock.hidden = opponent.get() === 'four');
  };
  const opponents = [...levels, [null, words.twoPeople], ['four', words.fourPlayers]] as const;
  const against = choice(setUp.opponent, opponents, opponent.get(), (chosen) => {
    opponent.set(chosen);
    show();
  });
  show();
  const { dialog } = openSheet(
    { title: setUp.title, kind: 'quoridor-players', signal },
    labelled(setUp.opponent, against),
    side,
    clock,
    seats,
  );
  dialog.append(actions(button(setUp.start, start, { class: 'main' })));
}
