import type { Position } from '../../worker/contract.ts';
import type { StoneWall } from '../../worker/stone-wall/game.ts';
import { recordScore } from '../results/best.ts';
import { actions, openCard } from '../shell/cards/card.ts';
import type { Host } from '../shell/app/contract.ts';
import { button, el } from '../shell/ui/dom.ts';
import { freshSeed } from '../shell/ui/fields.ts';
import type { Play } from '../shell/play/play.ts';
import { searcher } from '../shell/play/searcher.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { words } from './words.ts';

/** In the wall's own numbers. */
export function whyLost({ state, scene: { reach, fits } }: Position<StoneWall>): string {
  if (fits.length === 0) return words.noStones;
  const ends = fits.map(({ end }) => end).toSorted((a, b) => a - b);
  const joints = [...new Set(ends.filter((end) => end < state.width))];
  const why = joints.length > 0 ? words.onJoints(joints) : words.tooWide(ends[0] - reach);
  return `${words.gap(state.width - reach)} ${why}`;
}

/** A loss that an undo can take back is not the end yet, so its save stays. */
export async function endWall(
  play: Play<StoneWall>,
  host: Host<StoneWall>,
  undo: () => void,
  signal: AbortSignal,
): Promise<void> {
  const { options, position } = play;
  const { state, scene } = position;
  const won = state.status === 'won';
  const possible = await searcher.call((search) => search.bestWallScore(state)).catch(() => '?');
  const best = won
    ? Math.max(state.score, (await recordScore('stone-wall', options.level, state.score)) ?? 0)
    : null;
  if (signal.aborted || position.state !== play.position.state) return;
  if (!scene.canUndo) await play.finish();
  const figure = (label: string, value: unknown): HTMLElement =>
    el('p', {}, el('b', {}, String(value)), ' ', label);
  const takeBack = (): void => {
    card.close();
    undo();
  };
  const another = (): void => host.newGame({ ...options, seed: freshSeed() }, { givesUp: true });
  const card = openCard(
    { title: won ? words.won : words.lost, kind: 'wall-end', signal, dismissible: true },
    !won && el('p', {}, whyLost(position)),
    el(
      'div',
      { class: 'figures' },
      figure(words.yours, state.score),
      figure(words.possible, possible),
    ),
    best !== null && el('p', { class: 'aside' }, words.best(words.levels[options.level], best)),
    actions(
      scene.canUndo && button(shellWords.undo, takeBack),
      button(words.again, () => host.nextGame(options), { class: !won && 'main' }),
      button(words.another, another, {
        class: won && 'main',
      }),
      button(words.lookBack, () => card.close()),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}
