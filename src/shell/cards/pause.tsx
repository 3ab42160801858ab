import type { GameTypes } from '../../../worker/contract.ts';
import type { Game } from '../app/contract.ts';
import { Button } from '../ui/controls.tsx';
import { gameKey } from '../ui/keyboard.ts';
import type { Play } from '../play/play.ts';
import { words } from '../language/words.ts';
import { ask } from './question.tsx';
import { HelpButton, settingsButton } from './sheets.tsx';
import { showCard } from './show.tsx';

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
  const settings = settingsButton(game, play, signal);
  function onKey(event: KeyboardEvent): void {
    const key = gameKey(event);
    if (key !== 'p' && key !== 'r') return;
    event.preventDefault();
    if (key === 'p') card.close();
    else restart?.();
  }
  const options = { title: words.paused, kind: 'pause', signal, dismissible: true, onKey, onClose };
  const card = showCard(options, ({ close }) => (
    <>
      <div class="actions">
        <Button main onClick={close} children={words.resume} />
      </div>
      <div class="actions">
        {views.map(({ title, go }) => (
          <Button onClick={go}>{words.goOnIn(title)}</Button>
        ))}
      </div>
      <div class="actions">
        <HelpButton game={game} signal={signal} />
        {settings}
        {share && <Button onClick={share}>{words.share}</Button>}
      </div>
      <div class="actions">
        {restart && <Button onClick={restart}>{words.startAgain}</Button>}
        <Button onClick={leave}>{words.toTitle}</Button>
      </div>
    </>
  ));
}

export function showRestartCard(signal: AbortSignal, restart: () => void): void {
  const { startAgainQuestion: title, startAgainWarning: text } = words;
  ask({ title, text, yes: words.startAgain, no: words.keepGoing }, restart, signal);
}
