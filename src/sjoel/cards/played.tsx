import { isOver } from '../../../worker/sjoel/match/match.ts';
import { levelOf } from '../../../worker/who.ts';
import { gameId, matchOf, placeOfGame } from '../../results/history.ts';
import { PLAYED } from '../../results/last-game.ts';
import { rewriteAddress } from '../../shell/app/back.ts';
import { showLinkRefusal } from '../../shell/cards/failure.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { store } from '../../shell/storage/device-store.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { readFinished } from '../look-back.ts';
import { rematch } from '../match/new-match.ts';
import { matchWords } from '../match/words.ts';
import { modeOf } from '../modes/all.ts';
import type { Stage } from '../stage.ts';
import { words } from '../words.ts';
import { howPlayed } from './how-played.ts';
import { resultCard } from './result.tsx';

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
      before:
        last === game.id
          ? scores &&
            isLocal && (
              <Button onClick={() => host.newGame(rematch(scores))}>{matchWords.rematch}</Button>
            )
          : last && (
              <Button onClick={go(`${host.route}/${PLAYED}${last}`)}>
                {matchWords.finalStandings}
              </Button>
            ),
      after: [
        page && <Button onClick={go(page.route)}>{page.name}</Button>,
        <Button onClick={go('history')}>{words.toHistory}</Button>,
        <Button onClick={() => host.toTitle()}>{shellWords.toTitle}</Button>,
      ],
      onReplay: ({ id }) => rewriteAddress(`#/${host.route}/${PLAYED}${id}`),
    },
    finished,
  );
  open();
}
