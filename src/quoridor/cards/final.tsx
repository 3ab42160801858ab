import type { Quoridor } from '../../../worker/quoridor/types.ts';
import type { Host } from '../../shell/app/contract.ts';
import { showCard } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import type { Play } from '../../shell/play/play.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { company, howEnded, outcome } from '../phrases.ts';
import type { Company } from '../session.ts';
import { newOptions } from '../settings.ts';
import { words } from '../words.ts';
import { analyseOwn, shareGame } from './moves.tsx';

/** Does nothing while the game goes on. */
export function showFinalCard(
  play: Play<Quoridor>,
  { host, company: room }: { host: Host<Quoridor>; company?: Company },
  signal: AbortSignal,
): void {
  const { options, moves, position } = play;
  const [title, how] = [outcome(position.state, options), howEnded(position.state, options)];
  if (!title) return;
  const again = room?.again.run ?? (() => host.newGame(newOptions(options)));
  room?.sawResult();
  showCard({ title, kind: 'quoridor-final', signal, dismissible: true }, ({ close }) => (
    <>
      {how && <p>{how}</p>}
      <p class="aside">{`${company(options)} · ${words.movesMade(moves.length)}`}</p>
      <div class="actions">
        <Button main onClick={again}>
          {room?.again.label ?? shellWords.playAgain}
        </Button>
        {!options.seats && <Button onClick={() => analyseOwn(play, host)}>{words.analyse}</Button>}
      </div>
      <div class="actions">
        <Button onClick={close}>{words.lookBack}</Button>
        <Button onClick={() => shareGame(play, host.route, signal)}>{shellWords.share}</Button>
        <Button onClick={() => host.toTitle()}>{shellWords.toTitle}</Button>
      </div>
    </>
  ));
}
