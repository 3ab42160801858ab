// A game is over: it goes into the records, and then onto its final card.
import type { Position } from '../../../worker/contract.ts';
import type { LookBack, Scorecard } from '../../../worker/sjoel/look-back.ts';
import { inSteps } from '../../../worker/sjoel/steps.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { recordOf } from '../../results/conditions.ts';
import { addToHistory, GAME_VERSION } from '../../results/history.ts';
import type { Play } from '../../shell/play/play.ts';
import { replayGame } from '../../shell/play/referee.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { finalCard, type Entered } from '../cards/final.ts';
import { settleOccasion } from '../modes/occasion.ts';
import type { Stage } from '../stage.ts';
import { nextGame, seatOf } from './match.ts';
import { oneAfterAnother, type SeatsGame } from './turns.ts';

async function endOf({ options, moves }: SeatsGame): Promise<Position<Sjoel>> {
  const opened = await replayGame<Sjoel>('sjoelbak', options, [...moves]);
  if (!opened.ok) throw new Error(opened.code);
  return { state: opened.save.state, scene: opened.scene };
}

async function enter(
  game: SeatsGame,
  position: Position<Sjoel>,
  revision: number,
  isKept: boolean,
): Promise<Entered> {
  const { options, moves } = game;
  const { rules, counts, score } = position.state;
  if (rules === 'practice') throw new RangeError('Practice has no end.');
  const { name: player, level: computer } = seatOf(options);
  const { contest, coached, board } = options;
  const scorecard: Scorecard = {
    version: 1,
    revision,
    options,
    counts,
    slides: moves.map(inSteps),
  };
  // The game is kept even if the search worker cannot be had; its card then has no link or review.
  const looked = await searcher
    .call(async (search) => search.lookBack(scorecard))
    .catch(() => null);
  const lookBack: LookBack | null = looked?.ok ? looked : null;
  const none = [0, 0, 0, 0];
  const { tries, hits } = lookBack?.review ?? { tries: none, hits: none };
  const id = `${options.seed}:${options.scores.length}:${score}`;
  if (!isKept) return { id, options, position, earlierBest: undefined, lookBack };
  const who = { player, computer, contest, coached };
  const how = { rules, ...(board && { board }), counts, score, tries, hits };
  await addToHistory(
    { version: GAME_VERSION, id, playedAt: Date.now(), ...who, ...how, hasScorecard: true },
    scorecard,
  );
  const earlierBest =
    contest && !coached && !options.day
      ? await recordScore('sjoelbak', recordOf(rules, contest, board), score, player)
      : undefined;
  return { id, options, position, earlierBest, lookBack };
}

type Finished = Pick<Play<Sjoel>, 'options' | 'moves' | 'position' | 'revision'>;

/** One game, or every seat's if they went turn about. */
export async function enterGames(finished: Finished, isKept = true): Promise<Entered[]> {
  const entered: Entered[] = [];
  for (const game of oneAfterAnother(finished, finished.position.state)) {
    const position = finished.options.rotation ? await endOf(game) : finished.position;
    entered.push(await enter(game, position, finished.revision, isKept));
  }
  return entered;
}

/** Safe to run twice, as it is when the page is reloaded on the final card of a match's game. */
export async function endGame(
  play: Play<Sjoel>,
  { host, company }: Stage,
  lastLook: Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  if (play.options.lesson) return;
  const entered = await enterGames(play, !company?.isWatching);
  const { id, options, position, lookBack } = entered[entered.length - 1];
  const occasion = await settleOccasion(play, id, lookBack, host.route, signal);
  // Made ahead, because opening a card is work enough for one task.
  const showCard = finalCard({ play, entered, occasion }, host, signal);
  await lastLook;
  // The save stays until the card is sure to come, so that whoever leaves now sees it on Continue.
  if (signal.aborted) return;
  if (!nextGame(options, position.state.score)) await play.finish();
  showCard();
}
