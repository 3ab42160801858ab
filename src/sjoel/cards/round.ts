import type { Position } from '../../../worker/contract.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { actions, mainButton, openCard, type Card } from '../../shell/cards/card.ts';
import { el, type Child } from '../../shell/ui/dom.ts';
import { celebrate } from '../drawing/fanfare.ts';
import { tally } from './tally.ts';
import { words } from '../words.ts';

const isBonus = ({ state }: Position<Sjoel>): boolean => state.bonus > 0 && !state.over;

function titleOf(position: Position<Sjoel>, name?: string): string {
  const { over, score, round } = position.state;
  const ended = over ? words.finalScore(score) : words.roundOver(round - 1);
  return [name, isBonus(position) ? words.perfect : ended].filter(Boolean).join(' · ');
}

function bodyOf(position: Position<Sjoel>, upNext: string | null, goOn: () => void): Child[] {
  const { state, scene } = position;
  const onward = upNext ? words.nextUp(upNext) : state.bonus > 0 ? words.goOn : words.nextRound;
  return [
    tally(state.counts, scene.sum.sets),
    !state.over &&
      el(
        'p',
        {},
        el('strong', {}, words.score(state.score)),
        ' ',
        state.bonus > 0
          ? words.bonusEarned(state.bonus)
          : words.comeBack(state.hand, state.round === scene.rounds),
      ),
    actions(mainButton(onward, goOn)),
  ];
}

/** `position` is the next round's, already tidied, or the game's last. `handOver` names who has played, and who takes over. */
export function showRoundCard(
  position: Position<Sjoel>,
  handOver: { from: string; to: string } | null,
  onClose: () => void,
  signal: AbortSignal,
): void {
  const card: Card = openCard(
    { title: titleOf(position, handOver?.from), kind: 'round', signal, dismissible: true, onClose },
    ...bodyOf(position, handOver?.to ?? null, () => card.close()),
  );
  if (isBonus(position)) celebrate('perfect', card.dialog);
}
