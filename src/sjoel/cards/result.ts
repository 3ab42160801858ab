// What the card of a finished game shows, at its end and from the history.
import { VALUES } from '../../../worker/sjoel/board.ts';
import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { Sum } from '../../../worker/sjoel/score.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { showShareCard } from '../../shell/cards/share.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el, type Child } from '../../shell/ui/dom.ts';
import { rosette, type Feat } from '../drawing/fanfare.ts';
import { scoredBy } from './how-played.ts';
import { tally } from './tally.ts';
import { gameNumber, isMatch, nextGame, seatNumber, seatOf, standings } from '../match/match.ts';
import { standingsTable } from '../match/standings-table.ts';
import { words } from '../words.ts';
import { learningWords } from '../learning/words.ts';
import { replayOwn } from '../play/own-replay.ts';
import { playWords } from '../play/words.ts';
import { showReview, sumLine } from './review.ts';

function sumTable(
  { sets, setPoints, spare, sparePoints, total }: Sum,
  caption: string | false,
): HTMLElement {
  const spares = spare.map((count, compartment) => {
    return (
      count > 0 && sumLine(words.spareLine(count, VALUES[compartment]), sparePoints[compartment])
    );
  });
  return el(
    'table',
    { class: 'sum' },
    caption && el('caption', {}, caption),
    el('tbody', {}, sumLine(words.setsLine(sets), setPoints), ...spares),
    el('tfoot', {}, sumLine(words.total, total)),
  );
}

/** All that the discs can make. Bonus discs come on top of that. */
export const isPerfect = ({ rules }: Options, score: number): boolean =>
  score >= Math.min(RULE_SETS[rules].best, RULE_SETS.classic.best);

/**
 * `ofAll` says that the title is about the match, and not about this one game. `featured` is the game
 * whose sum is shown.
 */
export function resultOf(
  { options, counts, sum }: Pick<LookBack, 'options' | 'counts' | 'sum'>,
  featured = { options, sum },
  feat: Feat | null = isPerfect(options, featured.sum.total) ? 'perfect' : null,
): { title: string; ofAll: boolean; tables: HTMLElement } {
  const { seats, turnAbout, games } = options;
  const scored = scoredBy(seatOf(featured.options).name, featured.sum.total);
  const table = standings(options, sum.total);
  const winners = table.filter(({ place }) => place === 1).map(({ seat }) => seat.name);
  const isLastSeat = seats.length > 1 && seatNumber(options) === seats.length - 1;
  const decided = isLastSeat && !nextGame(options, sum.total);
  const ofAll = decided || (isLastSeat && turnAbout !== null);
  const tables = el(
    'div',
    { class: 'side-by-side', tabindex: 0 },
    isMatch(options) ? standingsTable(table, games > 1) : tally(counts, sum.sets),
    (decided || !ofAll) &&
      rosette(ofAll ? table[0].total : sum.total, ofAll && feat !== 'perfect' ? 'record' : feat),
    sumTable(featured.sum, ofAll && scored),
  );
  const won = winners.length > 1 || winners[0] ? words.wins(winners) : words.youWin;
  return {
    title: decided ? won : ofAll ? words.gameOf(gameNumber(options), games) : scored,
    ofAll,
    tables,
  };
}

/** Review, Replay and Share. `beforeReplay` is called just before the page is left for the replay. */
export function lookBackButtons(
  { review, link, options }: LookBack,
  view: string,
  signal: AbortSignal,
  beforeReplay?: () => void,
  shareOtherwise?: () => void,
): Child[] {
  const route = `${view}/${link}`;
  const { name } = seatOf(options);
  const others = options.seats.length > 1 ? ` ${words.othersInHistory}` : '';
  const holds = name ? words.shareOf(name) + others : undefined;
  const share = shareOtherwise ?? ((): void => showShareCard(route, signal, holds));
  const whose = others && words.gameBy(name || words.you) + others;
  const replay = (): void => {
    beforeReplay?.();
    replayOwn(view, link);
  };
  return [
    review && button(learningWords.review.button, () => showReview(review, whose, signal)),
    button(playWords.replay.button, replay),
    button(shellWords.share, share),
  ];
}
