import type { Opened } from '../../../worker/contract.ts';
import type { Options, Quoridor } from '../../../worker/quoridor/types.ts';
import { actions, openSheet } from '../../shell/cards/card.ts';
import { copyField, showShareCard } from '../../shell/cards/share.ts';
import type { Host } from '../../shell/app/contract.ts';
import { button, el, fill } from '../../shell/ui/dom.ts';
import { labelled } from '../../shell/ui/fields.ts';
import type { Play } from '../../shell/play/play.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { newOptions } from '../settings.ts';
import { writeLink, writeList } from '../notation.ts';
import { TWO_PEOPLE } from '../players.ts';
import { analysisOf, readGame } from '../take-up.ts';
import { words } from '../words.ts';

export function shareGame(
  { options, moves }: Play<Quoridor>,
  route: string,
  signal: AbortSignal,
): void {
  showShareCard(`${route}/${writeLink(options, moves)}`, signal);
}

export const shareButton = (
  play: Play<Quoridor>,
  route: string,
  signal: AbortSignal,
): HTMLElement => button(shellWords.share, () => shareGame(play, route, signal));

/** There is none for a game of four. */
export const analyseButton = (play: Play<Quoridor>, host: Host<Quoridor>): HTMLElement | false =>
  play.position.state.pawns.length === 2 &&
  button(words.analyse, () => {
    host.markPlace();
    location.hash = analysisOf(play.options, play.moves);
  });

/** A field for a list of moves. `use` reads it, and hands on the game or says what is wrong with it. */
function pasteField(options: Options): {
  field: HTMLElement;
  problem: HTMLElement;
  isEmpty(): boolean;
  use(then: (opened: Opened<Quoridor>) => void): Promise<void>;
} {
  const pasted = el('textarea', { rows: 2, autocapitalize: 'off', spellcheck: 'false' });
  const problem = el('div', { role: 'alert' });
  return {
    field: labelled(words.list.paste, pasted),
    problem,
    isEmpty: () => pasted.value.trim() === '',
    async use(then) {
      const read = await readGame(pasted.value, options).catch(() => shellWords.moveFaults.failed);
      fill(problem, typeof read === 'string' && el('p', { class: 'message' }, read));
      pasted.scrollIntoView({ block: 'nearest' });
      if (typeof read !== 'string' && pasted.isConnected) then(read);
    },
  };
}

const analyse = ({ save }: Opened<Quoridor>): void =>
  void (location.hash = analysisOf(save.options, save.moves));

export function showPasteCard(signal: AbortSignal): void {
  const { field, problem, use } = pasteField(TWO_PEOPLE);
  const { dialog } = openSheet({ title: words.analysis[0], kind: 'quoridor-moves', signal }, field);
  dialog.append(
    problem,
    actions(button(words.analyse, () => void use(analyse), { class: 'main' })),
  );
}

export function showMovesCard(
  play: Play<Quoridor>,
  host: Host<Quoridor>,
  signal: AbortSignal,
): void {
  const options = newOptions(play.options);
  // With a clock it is another game, whose time is kept apart by its seed.
  if (!options.clock) options.seed = play.options.seed;
  const { field, problem, isEmpty, use } = pasteField(options);
  const { dialog } = openSheet(
    { title: words.list.title, kind: 'quoridor-moves', signal },
    play.moves.length > 0 && copyField(words.list.soFar, writeList(play.moves)),
    field,
  );
  const analyseOwn = !play.options.together && analyseButton(play, host);
  dialog.append(
    problem,
    actions(
      button(words.list.load, () => void use((opened) => host.takeUp(opened))),
      analyseOwn &&
        button(words.analyse, () => (isEmpty() ? analyseOwn.click() : void use(analyse))),
      shareButton(play, host.route, signal),
    ),
  );
}
