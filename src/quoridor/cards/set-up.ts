import { actions, openSheet } from '../../shell/cards/card.ts';
import { button } from '../../shell/ui/dom.ts';
import { choice, labelled } from '../../shell/ui/fields.ts';
import { opponent, ownSide } from '../settings.ts';
import { words } from '../words.ts';

export function showSetUp(start: () => void, signal: AbortSignal): void {
  const { setUp } = words;
  const sides = ([0, 1] as const).map((side) => [side, setUp.sides[side]] as const);
  const side = labelled(setUp.side, choice(setUp.side, sides, ownSide.get(), ownSide.set));
  const opponents = ([1, 2, 3, 4, null] as const).map(
    (level) =>
      [level, level ? setUp.level(level, words.levels[level - 1]) : words.twoPeople] as const,
  );
  const against = choice(setUp.opponent, opponents, opponent.get(), (level) => {
    opponent.set(level);
    side.hidden = level === null;
  });
  side.hidden = opponent.get() === null;
  const { dialog } = openSheet(
    { title: setUp.title, kind: 'quoridor-players', signal },
    labelled(setUp.opponent, against),
    side,
  );
  dialog.append(actions(button(setUp.start, start, { class: 'main' })));
}
