// A game has come to count: it goes into the records, and then onto its card.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { grouped } from '../../../worker/grouped.ts';
import { indexOf, isOver, onward } from '../../../worker/sjoel/match/match.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { isHere } from '../../../worker/who.ts';
import { boardName, conditionsLabel } from '../../results/conditions.ts';
import { loadPlayers, players } from '../../results/device.ts';
import { gameId, type FinishedGame } from '../../results/history.ts';
import { LAST_GAME, PLAYED } from '../../results/last-game.ts';
import { rewriteAddress } from '../../shell/app/back.ts';
import { toTitle } from '../../shell/cards/few-actions.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { aidOf, chooseAid } from '../aids.ts';
import { celebrate, prepareTune, type Feat } from '../../shell/ui/fanfare.tsx';
import { learningWords } from '../learning/words.ts';
import { keepMatch, readFinished } from '../look-back.ts';
import { featuredSeat } from '../match/featured.ts';
import { finishedIn, type Finished } from '../match/filing.ts';
import { namesIn, rematch } from '../match/new-match.ts';
import { modeOf } from '../modes/all.ts';
import type { Turn } from '../turn.ts';
import { titleWords } from '../title-words.ts';
import { words } from '../words.ts';
import { leaveResult, takeLeftResult } from './left-result.ts';
import { isPerfect, resultCard } from './result.tsx';
import { playAgain, waysOn } from './ways-on.ts';

/** Whoever passes this with an aid is ready to play without. Triple Count's scores are on another scale. */
const OUTGROWN = 140;

/** A first score of its kind has broken no record. */
function featOf(game: FinishedGame): Feat | null {
  if (game.who.kind === 'computer') return null;
  if (isPerfect(game)) return 'perfect';
  return game.score > (game.earlierBest ?? Infinity) ? 'record' : null;
}

function recordLine({ score, earlierBest, contest, coached, board }: FinishedGame): string | false {
  if (earlierBest === undefined || !contest) return coached && words.coach.noRecord;
  const kind = [board && boardName(board), conditionsLabel(contest)].filter(Boolean).join(', ');
  if (earlierBest === null) return false;
  return earlierBest >= score ? titleWords.best(earlierBest, kind) : `${words.newBest} (${kind})`;
}

/** Where the title is about the match, each feat is told once, with its players' names. */
const featsBy = (finished: [number, Finished][], names: string[]): string =>
  [...grouped(finished, ([, { game }]) => featOf(game))]
    .flatMap(([feat, own]) => {
      const who = own.map(([seat]) => names[seat] || words.you).join(', ');
      return feat ? `${who}: ${feat === 'perfect' ? words.perfect : words.newBest}` : [];
    })
    .join(' ');

const hasOutgrownAid = ({ play, game, seat, match }: Turn): boolean =>
  play.position.state.score > OUTGROWN &&
  !RULE_SETS[match.rules].roundWeights &&
  Boolean(game.contest) &&
  isHere(seat.who) &&
  aidOf(play.options) !== 'free' &&
  !match.turnAbout;

function FreeHandOffer({ turn }: { turn: Turn }): VNode {
  const [{ offers }, isTaken] = [learningWords, useSignal(false)];
  const take = (): void => {
    chooseAid('free', turn);
    isTaken.value = true;
  };
  return (
    <div class="outgrown">
      <p aria-live="polite">{isTaken.value ? offers.freeHandTaken : offers.outgrown}</p>
      <Button aria-disabled={isTaken} onClick={take}>
        {offers.freeHand}
      </Button>
    </div>
  );
}

/** Gives what opens it. `goOn` brings the next game of the match. */
export async function finalCard(turn: Turn, goOn: () => void): Promise<() => void> {
  const { match, play, signal, seatNumber } = turn;
  const { host, company } = turn.stage;
  const mode = modeOf(match);
  await loadPlayers();
  const isKept = !company?.isWatching;
  const finished = isKept
    ? (await keepMatch(match, play.revision, mode.setsNoRecord)).finished
    : finishedIn(match, play.revision);
  const hasDevice = (seat: number): boolean => {
    const { who } = match.seats[seat];
    return who.kind === 'player' && players.idOf(who.id) === players.current;
  };
  const seat = featuredSeat(match, seatNumber, hasDevice);
  const idOf = (each: number): string =>
    gameId(match.seed, indexOf(match, each), match.results.at(indexOf(match, each))?.score ?? NaN);
  const gameAt = async (id: string): Promise<Finished | undefined> =>
    [...finished.values()].find(({ game }) => game.id === id) ??
    (await ifReadable(readFinished(id))) ??
    undefined;
  const left = takeLeftResult([...match.seats.keys()].map(idOf));
  const own = finished.get(seatNumber) as Finished;
  const featured = (await gameAt(idOf(seat))) ?? own;
  if (isKept) await store.change(LAST_GAME, () => featured.game.id);
  await mode.finish?.(match, featured.game);
  const remark = (await mode.remark?.(match, featured.game, host.route, signal)) ?? null;

  // One after another, the earlier games have had their own cards.
  const fresh = [...finished].filter(([each]) => match.turnAbout || each === seatNumber);
  const feats = fresh.map(([, { game }]) => featOf(game));
  const feat = (['perfect', 'record'] as const).find((each) => feats.includes(each)) ?? null;
  const [names, next] = [namesIn(match), onward(match).turn];
  function lines(game: FinishedGame, isOfAll: boolean): (VNode | false)[] {
    const isOwn = !isOfAll && game.id === own.game.id;
    const perfect = isOwn && feat === 'perfect' && words.perfect;
    const about = isOfAll
      ? [remark?.line, featsBy(fresh, names)]
      : [remark?.line ?? recordLine(game)];
    const line = [perfect, ...about].filter(Boolean).join(' ');
    const { state, scene } = play.position;
    return [
      line !== '' && <p class="tagline">{line}</p>,
      isOwn && state.round < scene.rounds && <p>{words.endedEarly(state.round)}</p>,
    ];
  }
  // With the seats as they are then, because a player may yet take another aid.
  const again = (): Options => (mode.again ?? rematch)(turn.match);
  const onceMore = playAgain(names.length, remark, () =>
    company ? company.rematch() : host.newGame(again()),
  );
  const nextUp = (): void => {
    company?.goOn();
    goOn();
  };
  const wayOn =
    next === null
      ? { ...onceMore, ...(company?.isHeld && { label: shellWords.continue }) }
      : {
          label: words.nextUp(next === seat && remark?.figure ? '' : names[next]),
          run: nextUp,
          isMain: true,
        };
  // A mode's own news takes its room.
  const offer = !remark && hasOutgrownAid(turn) && <FreeHandOffer turn={turn} />;
  const ending = { feat, lines, offer };
  // So that Back from the replay comes to this result. A room's own address does.
  function onReplay(game: FinishedGame): void {
    leaveResult({ id: game.id, ending, again });
    if (company) return;
    if (isOver(match)) rewriteAddress(`#/${host.route}/${PLAYED}${game.id}`);
    else host.markPlace();
  }
  const [known, view] = [[...finished.values()], host.route];
  const open = await resultCard(
    {
      ...ending,
      scores: match,
      known,
      view,
      signal,
      remark,
      first: waysOn(remark, wayOn),
      exit: toTitle(host),
      onReplay,
    },
    (left && (await gameAt(left.id))) ?? featured,
  );
  if (feat && !left) prepareTune(feat);
  return () => {
    const { dialog } = open();
    company?.sawResult();
    if (feat && !left) celebrate(feat, dialog);
  };
}
