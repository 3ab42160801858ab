import type { Quoridor } from '../../../worker/quoridor/types.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import type { Host } from '../../shell/app/contract.ts';
import { button, el } from '../../shell/ui/dom.ts';
import type { Play } from '../../shell/play/play.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { company, howEnded, outcome } from '../phrases.ts';
import type { Company } from '../session.ts';
import { newOptions } from '../settings.ts';
import { words } from '../words.ts';
import { analyseButton, shareButton } from './moves.ts';

/** Does nothing while the game goes on. */
export function showFinalCard(
  play: Play<Quoridor>,
  { host, company: room }: { host: Host<Quoridor>; company?: Company },
  signal: AbortSignal,
): void {
  const { state } = play.position;
  const [title, how] = [outcome(state, play.options), howEnded(state, play.options)];
  if (!title) return;
  const { label, go } = room?.again ?? {
    label: shellWords.playAgain,
    go: () => host.newGame(newOptions(play.options)),
  };
  room?.sawResult();
  const card = openCard(
    { title, kind: 'quoridor-final', signal, dismissible: true },
    how && el('p', {}, how),
    el('p', { class: 'aside' }, `${company(play.options)} · ${words.movesMade(play.moves.length)}`),
    actions(mainButton(label, go), analyseButton(play, host)),
    actions(
      button(words.lookBack, () => card.close()),
      shareButton(play, host.route, signal),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}
