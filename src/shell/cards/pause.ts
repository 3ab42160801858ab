import type { GameTypes } from '../../../worker/contract.ts';
import type { Game } from '../app/contract.ts';
import { button } from '../ui/dom.ts';
import { gameKey } from '../ui/keyboard.ts';
import type { Play } from '../play/play.ts';
import { words } from '../language/words.ts';
import { actions, mainButton, openCard } from './card.ts';
import { ask } from './question.ts';
import { sheetButtons } from './sheets.ts';

interface Choices {
  views: { title: string; go(): void }[];
  /** Null if there is no game to start again. */
  restart: (() => void) | null;
  share: (() => void) | null;
  leave(): void;
  onClose(): void;
}

export function showPauseCard<G extends GameTypes>(
  game: Game<G>,
  play: Play<G> | null,
  signal: AbortSignal,
  { views, share, restart, leave, onClose }: Choices,
): void {
  const card = openCard(
    { title: words.paused, kind: 'pause', signal, dismissible: true, onClose },
    actions(mainButton(words.resume, () => card.close())),
    actions(...views.map(({ title, go }) => button(words.goOnIn(title), go))),
    actions(...sheetButtons(game, play, signal), share && button(words.share, share)),
    actions(restart && button(words.startAgain, restart), button(words.toTitle, leave)),
  );
  card.dialog.addEventListener('keydown', (event) => {
    const key = gameKey(event);
    if (event.repeat || (key !== 'p' && key !== 'r')) return;
    event.preventDefault();
    if (key === 'p') card.close();
    else restart?.();
  });
}

export function showRestartCard(signal: AbortSignal, restart: () => void): void {
  const { startAgainQuestion: title, startAgainWarning: text } = words;
  ask({ title, text, yes: words.startAgain, no: words.keepGoing }, restart, signal);
}
