import type { Position } from '../../worker/contract.ts';
import type { Options, StoneWall } from '../../worker/stone-wall/game.ts';
import { bestScores, recordScore } from '../results/best.ts';
import { dailyWords, dayRemark, finishDay } from '../results/daily.ts';
import { device, players } from '../results/device.ts';
import { ifReadable } from '../shell/storage/device-store.ts';
import { isOpen } from '../results/streak.ts';
import { showShareCard } from '../shell/cards/share.tsx';
import { dayName } from '../shell/ui/calendar.ts';
import { FewActions, toTitle } from '../shell/cards/few-actions.tsx';
import { showCard } from '../shell/cards/show.tsx';
import type { Host } from '../shell/app/contract.ts';
import { freshSeed } from '../shell/ui/seed.ts';
import type { Play } from '../shell/play/play.ts';
import { searcher } from '../shell/play/searcher.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { CALENDAR, shareWall } from './daily.tsx';
import { dateOf, linkOf } from './puzzles.ts';
import { words } from './words.ts';

/** In the wall's own numbers. */
export function whyLost({ state, scene: { reach, fits } }: Position<StoneWall>): string {
  if (fits.length === 0) return words.noStones;
  const ends = fits.map(({ end }) => end).toSorted((a, b) => a - b);
  const joints = [...new Set(ends.filter((end) => end < state.width))];
  const why = joints.length > 0 ? words.onJoints(joints) : words.tooWide(ends[0] - reach);
  return `${words.gap(state.width - reach)} ${why}`;
}

async function settleWall(
  date: string,
  player: string,
  { score, courses }: StoneWall['state'],
): ReturnType<typeof dayRemark> {
  const finish = { score, onTime: isOpen(date, Date.now()), id: courses.flat().join('.') };
  await finishDay(device, ['stone-wall', date, player], finish);
  return dayRemark(['stone-wall', date, player], finish.id);
}

/** The player's best at that level. Empty if there is none, or storage cannot tell. */
export async function bestLine(player: string, level: Options['level']): Promise<string> {
  const best = (await ifReadable(bestScores(device, 'stone-wall', player)))?.[level];
  return best === undefined ? '' : words.best(words.levels[level], best);
}

/** A loss that an undo can take back is not the end yet, so its save stays. */
export async function endWall(
  play: Play<StoneWall>,
  host: Host<StoneWall>,
  { undo, markAstray }: { undo(): void; markAstray(stones: number[]): void },
  signal: AbortSignal,
): Promise<void> {
  const { options, position } = play;
  const { state, scene } = position;
  const won = state.status === 'won';
  const date = dateOf(options);
  const player = play.owner ?? players.current;
  const day = won && date ? await settleWall(date, player, state) : null;
  // A first wall is no record.
  const hadBest = won && (await bestLine(player, options.level)) !== '';
  if (won) await recordScore(device, 'stone-wall', player, options.level, state.score);
  const best = hadBest && (await bestLine(player, options.level));
  const possible = await searcher.call((search) => search.bestWallScore(state)).catch(() => '?');
  const turn = won
    ? null
    : await searcher.call(async (search) => search.wrongTurn(state)).catch(() => null);
  if (signal.aborted || position.state !== play.position.state) return;
  if (!scene.canUndo) await play.finish();
  markAstray(turn?.astray ?? []);
  const share = (): void =>
    date && typeof day?.streak === 'number'
      ? void shareWall(date, state.score, day.streak, signal)
      : showShareCard(`${host.route}/${linkOf(options)}`, signal, words.shareHow);
  const another = {
    label: words.another,
    run: () => host.newGame({ ...options, seed: freshSeed() }, { givesUp: true }),
    isMain: won,
  };
  const again = { label: words.again, run: () => host.nextGame(options), isMain: !won };
  const { pile, score } = state;
  const about = { title: won ? words.won : words.lost, kind: 'wall-end', dismissible: true };
  showCard({ ...about, signal }, ({ close }) => (
    <>
      {!won && <p>{whyLost(position)}</p>}
      {turn && <p>{words.wrongTurn(turn.course, pile[turn.astray[0]], pile[turn.instead])}</p>}
      {date && day && (
        <p class="tagline">{[dayName(date), day.line].filter(Boolean).join(' · ')}</p>
      )}
      <div class="figures">
        <p>
          <b>{score}</b> {words.yours}
        </p>
        <p>
          <b>{possible}</b> {words.possible}
        </p>
      </div>
      {best && <p class="aside">{best}</p>}
      <FewActions
        actions={[
          ...(won
            ? [another, toTitle(host), again]
            : [
                again,
                scene.canUndo && { label: shellWords.undo, run: () => [close(), undo()] },
                toTitle(host),
                another,
              ]),
          day && { label: dailyWords.calendar, run: () => (location.hash = CALENDAR) },
          { label: shellWords.share, run: share },
          { label: words.lookBack, run: close },
        ]}
      />
    </>
  ));
}
