// Quoridor for the shell.
import type { Quoridor } from '../../worker/quoridor/types.ts';
import type { Game, Host, Page, View } from '../shell/app/contract.ts';
import { ifReadable } from '../shell/storage/device-store.ts';
import { Button } from '../shell/ui/controls.tsx';
import { mount } from '../shell/ui/mount.ts';
import { el } from '../shell/ui/dom.ts';
import { paint } from '../shell/ui/painting.ts';
import { gamePage } from '../shell/app/game-page.ts';
import { keepGameAcrossLanguages } from '../shell/language/language-choice.ts';
import { paragraphs, showHelp } from '../shell/cards/help.tsx';
import { device, players } from '../results/device.ts';
import { Tile } from '../shell/cards/tile.tsx';
import { TOGETHER } from '../shell/app/address.ts';
import { PlayTogether } from '../together/cards/play-together.tsx';
import { watchSettings } from '../shell/storage/settings.ts';
import { shareGame, showPasteCard } from './cards/moves.tsx';
import { showSetUp } from './cards/set-up.tsx';
import { Grid } from './grid.ts';
import { listenToKeys, listenToPointer } from './input.ts';
import { company } from './phrases.ts';
import { Pieces } from './pieces.ts';
import { nearSide, newOptions, waysOn } from './settings.ts';
import { Controller, type PlayOn } from './controller.tsx';
import { PUZZLES, puzzleMarks } from './puzzles/solved.ts';
import { ANALYSIS, openLink } from './take-up.ts';
import { drawBoard } from './woodwork.ts';
import { words } from './words.ts';
import './quoridor.css';
import './pieces.css';

function view(root: HTMLElement, host: Host<Quoridor>): View<Quoridor> {
  const [pieces, grid] = [new Pieces(), new Grid()];
  const panel = el('div', { class: 'panel' });
  const board = el('div', { class: 'board' });
  const repaint = paint(board, (pen, size) => drawBoard(pen, size, pieces.side), host.signal);
  board.append(pieces.element, grid.element);
  root.classList.add('quoridor');
  keepGameAcrossLanguages(root, host);
  const top = el('div', { class: 'unseen' });
  root.append(top, board, panel);

  const stage = { host, pieces, grid, panel };
  const playOn: PlayOn = (on, play, signal) => {
    mount(<h1 class="unseen">{document.title}</h1>, top, signal);
    const near = on.study?.near ?? nearSide(play.options);
    pieces.side = near;
    if (near !== grid.side) repaint();
    grid.face(near);
    const controller = new Controller(on, play, signal);
    listenToPointer(grid, controller, signal);
    listenToKeys(grid, controller, signal);
    watchSettings(() => controller.draw(), signal);
    controller.session.begin();
    return controller;
  };

  return {
    show(position) {
      pieces.place(position, null);
      pieces.mark(position, {});
    },
    play: (play, signal) => void playOn(stage, play, signal),
    async follow(link, signal) {
      if (link.startsWith(TOGETHER))
        return (await import('./together/room-game.ts')).playQuoridorTogether(
          link,
          stage,
          playOn,
          signal,
        );
      if (link.startsWith(PUZZLES))
        return (await import('./puzzles/index.tsx')).openPuzzles(link, stage, playOn, signal);
      const isAnalysis = link.startsWith(ANALYSIS);
      const game = await openLink(link.slice(isAnalysis ? ANALYSIS.length : 0), host, signal);
      if (game && isAnalysis && !game.save.options.seats)
        (await import('./analysis/index.tsx')).openAnalysis(game, stage, playOn, signal);
      else if (game) host.takeUp(game);
    },
  };
}

const game = (): Game<Quoridor> => ({
  id: 'quoridor',
  tagline: words.tagline,
  switches: () => [{ label: words.ways, hint: words.waysHint, ...waysOn }],
  options: newOptions,
  showHelp: (signal) => showHelp(paragraphs(words.help), words, signal),
  describe: ({ options, moves }) => `${company(options)} · ${words.movesMade(moves.length)}`,
  share: shareGame,
  async titleExtras(host, signal) {
    const marks = await ifReadable(puzzleMarks(device, players.current));
    const [analysis, about] = words.analysis;
    return {
      buttons: [
        <Button onClick={() => showSetUp(() => host.newGame(), signal)}>
          {words.setUp.title}
        </Button>,
        <PlayTogether route={host.route} />,
      ],
      tiles: [
        <Tile
          name={words.puzzles}
          picture="puzzles"
          go={`#/${host.route}/${PUZZLES}`}
          state={marks && words.solved(marks.solved.size)}
        />,
        <Tile name={analysis} picture="analysis" go={() => showPasteCard(signal)} state={about} />,
      ],
    };
  },
  view,
});

export const page: Page = (visit) => gamePage(game())(visit);
