import type { Quoridor } from '../../../worker/quoridor/types.ts';
import type { Host } from '../../shell/app/contract.ts';
import { FewActions, toTitle } from '../../shell/cards/few-actions.tsx';
import { showCard } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import type { Play } from '../../shell/play/play.ts';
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
      <FewActions
        actions={[
          {
            label: room?.again.label ?? shellWords.playAgain,
            run: again,
            isMain: true,
            hasFocus: true,
          },
          toTitle(host),
          !options.seats && { label: words.analyse, run: () => analyseOwn(play, host) },
          { label: words.lookBack, run: close },
          { label: shellWords.share, run: () => shareGame(play, host.route, signal) },
        ]}
      />
    </>
  ));
}
