// Quoridor for the shell.
import type { Quoridor } from '../../worker/quoridor/types.ts';
import type { Game, Host, Page, View } from '../shell/app/contract.ts';
import { button, el } from '../shell/ui/dom.ts';
import { gamePage } from '../shell/app/game-page.ts';
import { keepGameAcrossLanguages } from '../shell/language/language-choice.ts';
import { TOGETHER, togetherButton } from '../shell/cards/together.ts';
import type { Play } from '../shell/play/play.ts';
import { settingChanges } from '../shell/storage/settings.ts';
import { help } from './cards/help.ts';
import { showSetUp } from './cards/set-up.ts';
import { Grid } from './grid.ts';
import { listenToKeys } from './keys.ts';
import { Panel } from './panel.ts';
import { company } from './phrases.ts';
import { Pieces } from './pieces.ts';
import { listenToPointer } from './pointer.ts';
import { nearSide, newOptions, waysOn } from './settings.ts';
import { Controller, type Stage } from './controller.ts';
import { followLink } from './take-up.ts';
import { layBoard } from './woodwork.ts';
import { words } from './words.ts';
import './quoridor.css';
import './pieces.css';

function view(root: HTMLElement, host: Host<Quoridor>): View<Quoridor> {
  let controller: Controller | undefined;
  const [pieces, grid] = [new Pieces(), new Grid()];
  const panel = new Panel((command) => controller?.run(command));
  const board = el('div', { class: 'board' });
  const turnWood = layBoard(board, host.signal);
  board.append(pieces.element, grid.element);
  root.classList.add('quoridor');
  keepGameAcrossLanguages(root, host);
  root.append(board, panel.element);
  const heading = el('h1', { class: 'unseen' }, document.title);

  function playOn(stage: Stage, play: Play<Quoridor>, signal: AbortSignal): void {
    root.prepend(heading);
    signal.addEventListener('abort', () => heading.remove());
    pieces.side = nearSide(play.options);
    grid.face(pieces.side);
    turnWood(pieces.side);
    controller = new Controller(stage, play, signal);
    listenToPointer(grid.element, controller, signal);
    listenToKeys(grid, controller, signal);
    settingChanges.addEventListener('change', () => controller?.draw(), { signal });
    controller.session.begin();
  }

  return {
    show(position) {
      pieces.place(position, null);
      pieces.mark(position, { steps: false, ways: null, fence: null, hint: null });
    },
    play: (play, signal) => playOn({ host, pieces, grid, panel }, play, signal),
    async follow(link, signal) {
      if (!link.startsWith(TOGETHER)) return followLink(link, host, signal);
      const { playQuoridorTogether } = await import('./together/table.ts');
      await playQuoridorTogether(link, { host, pieces, grid, panel }, playOn, signal);
    },
  };
}

const game = (): Game<Quoridor> => ({
  id: 'quoridor',
  tagline: words.tagline,
  switches: () => [{ label: words.ways, hint: words.waysHint, ...waysOn }],
  options: newOptions,
  help,
  describe: ({ options, moves }) => `${company(options)} · ${words.movesMade(moves.length)}`,
  titleExtras: async (host, signal) => ({
    note: null,
    buttons: [
      button(words.setUp.title, () => showSetUp(() => host.newGame(), signal)),
      togetherButton(host.route),
    ],
  }),
  view,
});

export const page: Page = (visit) => gamePage(game())(visit);
