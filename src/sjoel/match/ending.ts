// A game is over: it goes into the records, and then onto its final card.
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Host } from '../../shell/app/contract.ts';
import type { Play } from '../../shell/play/play.ts';
import { recordOf } from '../../results/contests.ts';
import { addToHistory } from '../../results/history.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { recordScore } from '../../results/best.ts';
import { showFinalCard } from '../cards/final.ts';
import { nextGame, seatOf } from './match.ts';

/** Safe to run twice, as it is when the page is reloaded on the final card of a match's game. */
export async function endGame(
  play: Play<Sjoel>,
  host: Host<Sjoel>,
  lastLook: Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const { position, options, moves } = play;
  const { rules, counts, score } = position.state;
  const { name: player, level } = seatOf(options);
  const { contest, coached } = options;
  if (rules === 'practice') return;
  // The game is kept even if the search worker cannot be had; it then has no link or review.
  const [review, link] = await Promise.all([
    searcher.call((search) => search.review(position.state, moves)).catch(() => null),
    searcher
      .call((search) =>
        search.writeLink({ player, level, contest, coached, rules, counts, slides: [...moves] }),
      )
      .catch(() => null),
  ]);
  const none = [0, 0, 0, 0];
  await addToHistory([
    {
      id: `${options.seed}:${options.scores.length}:${score}`,
      player,
      computer: level,
      playedAt: Date.now(),
      rules,
      contest,
      coached,
      counts,
      score,
      tries: review?.tries ?? none,
      hits: review?.hits ?? none,
    },
  ]);
  const earlierBest =
    contest && !coached
      ? await recordScore('sjoelbak', recordOf(rules, contest), score)
      : undefined;
  await lastLook;
  // The save stays until the card is sure to come, so that whoever leaves now sees it on Continue.
  if (signal.aborted) return;
  if (!nextGame(options, score)) await play.finish();
  showFinalCard({ play, earlierBest, review, link }, host, signal);
}
