// The end of a round. Its position is the next round's, already tidied, or the game's last.
import type { Position } from '../../../worker/contract.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { showCard } from '../../shell/cards/show.tsx';
import { Button } from '../../shell/ui/controls.tsx';
import { celebrate } from '../../shell/ui/fanfare.tsx';
import { termsOfScore } from '../drawing/score-terms.ts';
import type { Stage } from '../stage.ts';
import { words } from '../words.ts';
import { Tally } from './tally.tsx';

function told({ state, scene }: Position<Sjoel>): {
  title: string;
  next: string;
  isBonus: boolean;
} {
  const { over, score, round, bonus, hand } = state;
  if (over) return { title: words.finalScore(score), next: '', isBonus: false };
  return bonus > 0
    ? { title: words.perfect, next: words.bonusEarned(bonus), isBonus: true }
    : {
        title: words.roundOver(round - 1),
        next: words.comeBack(hand, round === scene.rounds),
        isBonus: false,
      };
}

/** In Triple Count: how the score is made. */
function sumOf({ state }: Position<Sjoel>): string {
  const terms = termsOfScore(state);
  return terms.length > 0 ? `${terms.join(' + ')} = ${state.score}.` : '';
}

/** For a player who goes straight on. */
export function announceRound(position: Position<Sjoel>, { scoreboard, root }: Stage): void {
  const { title, next, isBonus } = told(position);
  scoreboard.announce(`${title}${isBonus ? '' : ' ·'} ${sumOf(position) || next}`);
  if (isBonus) celebrate('perfect', root);
}

/** For one who hands the device over. */
export function showRoundCard(
  position: Position<Sjoel>,
  { from, to }: { from: string; to: string },
  onClose: () => void,
  signal: AbortSignal,
): void {
  const [{ title, next, isBonus }, { score, counts }] = [told(position), position.state];
  const card = showCard(
    {
      title: [from, title].filter(Boolean).join(' · '),
      kind: 'round',
      signal,
      dismissible: true,
      onClose,
    },
    ({ close }) => (
      <>
        <Tally counts={counts} />
        {next && (
          <p>
            <strong>{words.score(score)}</strong> {sumOf(position)} {next}
          </p>
        )}
        <div class="actions">
          <Button main onClick={close}>
            {to ? words.nextUp(to) : words.goOn}
          </Button>
        </div>
      </>
    ),
  );
  if (isBonus) celebrate('perfect', card.dialog);
}
