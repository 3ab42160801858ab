// Gives a score whose player or game is gone to another.
import { signal } from '@preact/signals';
import { targetOf } from '../../../worker/score-sheet/event/clashes.ts';
import type { Clash } from '../../../worker/score-sheet/event/types.ts';
import { Choice } from '../../shell/ui/controls.tsx';
import type { Say } from '../device.ts';
import { showForm } from '../form-card.tsx';
import { cellName } from '../naming.ts';
import { words } from '../words.ts';
import { edit, gameChoices, type AtDesk } from './desk.ts';
import { inOrder } from './groups.ts';
import { eventWords as text } from './words.ts';

export function showReassign({ desk, event }: AtDesk, { id, cell: from, ...clash }: Clash): void {
  const round =
    event.rounds.find((each) => each.id === from.round && each.rows.length > 0) ?? event.rounds[0];
  const entrants = inOrder(round.rows).map(({ entrant }) => entrant);
  const player = signal(entrants.find((each) => each.id === from.id));
  const [number, typed] = [signal(Math.min(from.number, round.length)), text.typed(clash.text)];
  function submit(say: Say): unknown {
    if (!player.value) return say(text.choosePlayer);
    const cell = targetOf(round, player.value, number.value);
    return edit(desk, { kind: 'settle', id, into: { cell, was: null } }, cellName(cell), say);
  }
  const card = { title: text.whoseIs(typed), signal: desk.signal, yes: text.use(typed), submit };
  showForm(card, () => (
    <>
      <p class="aside">{text.typedFor(cellName(from))}</p>
      <div class="fields">
        <Choice
          label={words.player}
          options={[[undefined, '–'], ...entrants.map((each) => [each, each.name] as const)]}
          value={player.value}
          onChoose={(chosen) => (player.value = chosen)}
        />
        <Choice
          label={text.gameHeading}
          options={gameChoices(round.length)}
          value={number.value}
          onChoose={(chosen) => (number.value = chosen)}
        />
      </div>
    </>
  ));
}
