import type { Position } from '../../../worker/contract.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { showCard } from '../../shell/cards/show.tsx';
import { Button } from '../../shell/ui/controls.tsx';
import { celebrate } from '../drawing/fanfare.ts';
import { words } from '../words.ts';
import { Tally } from './tally.tsx';

/** The position is the next round's, already tidied, or the game's last. `handOver` names who has played, and who takes over. */
export function showRoundCard(
  { state, scene }: Position<Sjoel>,
  handOver: { from: string; to: string } | null,
  onClose: () => void,
  signal: AbortSignal,
): void {
  const { over, score, round, bonus, hand, counts } = state;
  const isBonus = bonus > 0 && !over;
  const ended = over ? words.finalScore(score) : words.roundOver(round - 1);
  const title = [handOver?.from, isBonus ? words.perfect : ended].filter(Boolean).join(' · ');
  const left = isBonus ? words.bonusEarned(bonus) : words.comeBack(hand, round === scene.rounds);
  const onward = bonus > 0 ? words.goOn : words.nextRound;
  const card = showCard(
    { title, kind: 'round', signal, dismissible: true, onClose },
    ({ close }) => (
      <>
        <Tally counts={counts} />
        {!over && (
          <p>
            <strong>{words.score(score)}</strong> {left}
          </p>
        )}
        <div class="actions">
          <Button main onClick={close}>
            {handOver?.to ? words.nextUp(handOver.to) : onward}
          </Button>
        </div>
      </>
    ),
  );
  if (isBonus) celebrate('perfect', card.dialog);
}
