import { isOver } from '../../../worker/sjoel/match/match.ts';
import { levelOf } from '../../../worker/who.ts';
import { gameId, matchOf, placeOfGame } from '../../results/history.ts';
import { PLAYED } from '../../results/last-game.ts';
import { rewriteAddress } from '../../shell/app/back.ts';
import { showLinkRefusal } from '../../shell/cards/failure.tsx';
import { toTitle, type Action } from '../../shell/cards/few-actions.tsx';
import { store } from '../../shell/storage/device-store.ts';
import { readFinished } from '../look-back.ts';
import { rematch } from '../match/new-match.ts';
import { matchWords } from '../match/words.ts';
import { modeOf } from '../modes/all.ts';
import type { Stage } from '../stage.ts';
import { words } from '../words.ts';
import { howPlayed } from './how-played.ts';
import { leaveResult, takeLeftResult } from './left-result.ts';
import { resultCard } from './result.tsx';
import { playAgain, toPage, waysOn } from './ways-on.ts';

/** A game from the history, with its match as that stood after its leg. Of two ids, the last is the game. */
export async function showPlayedGame(
  ids: string,
  { host }: Stage,
  signal: AbortSignal,
): Promise<void> {
  const finished = await readFinished(ids.split('/').at(-1) ?? '');
  if (!finished?.scorecard) return showLinkRefusal(words.noSuchGame, () => host.toTitle(), signal);
  const { game } = finished;
  const scores = await matchOf(store, game);
  const mode = scores && modeOf(scores);
  const remark = (scores && (await mode?.remark?.(scores, game, host.route, signal))) ?? null;
  const { page } = remark ?? {};
  const go = (link: string) => (): void => void (location.hash = `#/${link}`);
  const count = scores?.seats.length ?? 1;
  const inLastLeg = count * ((scores?.games ?? 1) - 1) + (placeOfGame(game.id).index % count);
  const last =
    scores && isOver(scores) && gameId(scores.seed, inLastLeg, scores.results[inLastLeg].score);
  // A match with someone at another device is played again in a room.
  const isLocal = count > 1 && !page && scores?.seats.every(({ who }) => who.kind !== 'remote');
  const fromHistory: Action[] = [];
  if (last && last !== game.id)
    fromHistory.push({
      label: matchWords.finalStandings,
      run: go(`${host.route}/${PLAYED}${last}`),
    });
  else if (last && isLocal)
    fromHistory.push({ label: matchWords.rematch, run: () => host.newGame(rematch(scores)) });
  const left = takeLeftResult([game.id]);
  const open = await resultCard(
    {
      scores,
      known: [finished],
      view: host.route,
      signal,
      remark,
      lines({ who, ...shown }, isOfAll) {
        // Under a title about the whole match, one player's aid would seem to be everyone's.
        const marks = isOfAll ? { contest: null, coached: false } : { level: levelOf(who) };
        return <p class="tagline">{howPlayed({ ...shown, ...marks, player: who.name })}</p>;
      },
      first: fromHistory,
      exit: toTitle(host),
      last: [toPage(remark), { label: words.toHistory, run: go('history') }],
      ...(left && {
        ...left.ending,
        first: waysOn(
          remark,
          playAgain(count, remark, () => host.newGame(left.again())),
        ),
        last: [],
      }),
      onReplay({ id }) {
        if (left) leaveResult({ ...left, id });
        rewriteAddress(`#/${host.route}/${PLAYED}${id}`);
      },
    },
    finished,
  );
  open();
}
