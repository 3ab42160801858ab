import type { Quoridor } from '../../../worker/quoridor/types.ts';
import { actions, openSheet } from '../../shell/cards/card.ts';
import { copyField, showShareCard } from '../../shell/cards/share.ts';
import type { Host } from '../../shell/app/contract.ts';
import { button, el, fill } from '../../shell/ui/dom.ts';
import { labelled } from '../../shell/ui/fields.ts';
import type { Play } from '../../shell/play/play.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { writeLink, writeList } from '../notation.ts';
import { takeUpList } from '../take-up.ts';
import { words } from '../words.ts';

export const shareButton = (
  play: Play<Quoridor>,
  route: string,
  signal: AbortSignal,
): HTMLElement =>
  button(shellWords.share, () =>
    showShareCard(`${route}/${writeLink(play.options, play.moves)}`, signal),
  );

export function showMovesCard(
  play: Play<Quoridor>,
  host: Host<Quoridor>,
  signal: AbortSignal,
): void {
  const pasted = el('textarea', { rows: 2, autocapitalize: 'off', spellcheck: 'false' });
  const problem = el('div', { role: 'alert' });
  const load = async (): Promise<void> => {
    const reason = await takeUpList(pasted.value, play.options, host, signal).catch(
      () => shellWords.moveFaults.failed,
    );
    fill(problem, reason && el('p', { class: 'message' }, reason));
    pasted.scrollIntoView({ block: 'nearest' });
  };
  const { dialog } = openSheet(
    { title: words.list.title, kind: 'quoridor-moves', signal },
    play.moves.length > 0 && copyField(words.list.soFar, writeList(play.moves)),
    labelled(words.list.paste, pasted),
  );
  dialog.append(
    problem,
    actions(button(words.list.load, load), shareButton(play, host.route, signal)),
  );
}
