// The buttons for "how to play" and the settings, which the title and pause cards share.
import type { VNode } from 'preact';
import type { GameTypes } from '../../../worker/contract.ts';
import type { Game } from '../app/contract.ts';
import { keepSettingsAcrossLanguages } from '../language/language-choice.ts';
import { words } from '../language/words.ts';
import type { Play } from '../play/play.ts';
import { Button } from '../ui/controls.tsx';
import { openLater } from './failure.tsx';

export const HelpButton = ({
  game,
  signal,
}: {
  game: Pick<Game<GameTypes>, 'showHelp'>;
  signal: AbortSignal;
}): VNode => (
  <Button onClick={() => openLater(game.showHelp(signal), signal)}>{words.howToPlay}</Button>
);

export function settingsButton<G extends GameTypes>(
  game: Game<G>,
  play: Play<G> | null,
  signal: AbortSignal,
): VNode {
  const show = async (): Promise<void> =>
    (await import('./settings.tsx')).showSettings(game, play, signal);
  keepSettingsAcrossLanguages(show);
  return <Button onClick={() => openLater(show(), signal)}>{words.settings}</Button>;
}
