import type { Position } from '../../../worker/contract.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { el } from '../../shell/ui/dom.ts';
import { tally } from '../drawing/tally.ts';
import { words } from '../words.ts';

/** `position` is the next round's, already tidied. */
export function showRoundCard({ state, scene }: Position<Sjoel>, signal: AbortSignal): void {
  const card = openCard(
    {
      title: state.bonus > 0 ? words.perfect : words.roundOver(state.round - 1),
      kind: 'round',
      signal,
      dismissible: true,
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
    actions(mainButton(state.bonus > 0 ? words.goOn : words.nextRound, () => card.close())),
  );
}
