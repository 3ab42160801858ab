import type { Position } from '../../../worker/contract.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { actions, mainButton, openCard, type Card } from '../../shell/cards/card.ts';
import { el } from '../../shell/ui/dom.ts';
import { celebrate } from '../drawing/fanfare.ts';
import { tally } from './tally.ts';
import { words } from '../words.ts';

/**
 * Gives what opens it. `position` is the next round's, already tidied, or the game's last. `upNext` names
 * whoever takes over.
 */
export function roundCard(
  { state, scene }: Position<Sjoel>,
  upNext: string | null,
  onClose: () => void,
  signal: AbortSignal,
): () => void {
  const onward = upNext ? words.nextUp(upNext) : state.bonus > 0 ? words.goOn : words.nextRound;
  const isBonus = state.bonus > 0 && !state.over;
  const ended = state.over ? words.finalScore(state.score) : words.roundOver(state.round - 1);
  const title = isBonus ? words.perfect : ended;
  let card: Card;
  const body = [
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
    actions(mainButton(onward, () => card.close())),
  ];
  return () => {
    card = openCard({ title, kind: 'round', signal, dismissible: true, onClose }, ...body);
    if (isBonus) celebrate('perfect', card.dialog);
  };
}
