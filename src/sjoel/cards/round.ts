import type { Position } from '../../../worker/contract.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { el } from '../../shell/ui/dom.ts';
import { celebrate } from '../drawing/fanfare.ts';
import { tally } from './tally.ts';
import { words } from '../words.ts';

/** `position` is the next round's, already tidied. `upNext` names whoever takes over. */
export function showRoundCard(
  { state, scene }: Position<Sjoel>,
  upNext: string | null,
  onClose: () => void,
  signal: AbortSignal,
): void {
  const onward = upNext ? words.nextUp(upNext) : state.bonus > 0 ? words.goOn : words.nextRound;
  const card = openCard(
    {
      title: state.bonus > 0 ? words.perfect : words.roundOver(state.round - 1),
      kind: 'round',
      signal,
      dismissible: true,
      onClose,
    },
    tally(state.counts, scene.sum.sets),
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
  );
  if (state.bonus > 0) celebrate('perfect', card.dialog);
}
