import type { Position } from '../../../worker/contract.ts';
import { VALUES } from '../../../worker/sjoel/board.ts';
import type { Options, Sjoel } from '../../../worker/sjoel/game.ts';
import type { Review } from '../../../worker/sjoel/review.ts';
import type { Sum } from '../../../worker/sjoel/score.ts';
import { actions, openCard } from '../../shell/cards/card.ts';
import { showShareCard } from '../../shell/cards/share.ts';
import type { Host } from '../../shell/contract.ts';
import { button, el } from '../../shell/dom.ts';
import { words as shellWords } from '../../shell/words.ts';
import { isMatch, newMatch, nextGame, seatOf, standings } from '../match/match.ts';
import { standingsTable } from '../match/standings-table.ts';
import { tally } from '../tally.ts';
import { words } from '../words.ts';
import { showReview, sumLine } from './review.ts';

interface Ending {
  position: Position<Sjoel>;
  options: Options;
  /** Null for the first game of its kind, and undefined for a game that sets no record. */
  earlierBest: number | null | undefined;
  review: Review | null;
  link: string | null;
}

function sumTable({ sets, setPoints, spare, sparePoints, total }: Sum): HTMLElement {
  const spares = spare.map((count, compartment) => {
    return (
      count > 0 && sumLine(words.spareLine(count, VALUES[compartment]), sparePoints[compartment])
    );
  });
  return el(
    'table',
    { class: 'sum' },
    el('tbody', {}, sumLine(words.setsLine(sets), setPoints), ...spares),
    el('tfoot', {}, sumLine(words.total, total)),
  );
}

function remark({ position: { state }, options, earlierBest }: Ending): string | false {
  if (options.toBeat !== null) return words.against(state.score, options.toBeat);
  if (earlierBest === undefined) return options.coached && words.coach.noRecord;
  if (earlierBest !== null && earlierBest >= state.score)
    return words.best(earlierBest, options.easyAim);
  return state.score > 0 && words.newBest;
}

/** No button has the focus, so that one Space too many does not sweep the score away. */
export function showFinalCard(ending: Ending, host: Host<Sjoel>, signal: AbortSignal): void {
  const { position, options, review, link } = ending;
  const { score, counts } = position.state;
  const { name } = seatOf(options);
  const next = nextGame(options, score);
  const table = standings(options.seats, [...options.scores, score]);
  const winners = table.filter(({ place }) => place === 1).map(({ seat }) => seat.name);
  const scored = name ? words.scores(name, score) : words.finalScore(score);
  const decided = !next && options.seats.length > 1;
  const line = decided ? scored : remark(ending);
  const route = link && `${host.route}/${link}`;
  openCard(
    { title: decided ? words.wins(winners) : scored, kind: 'final', signal },
    line && el('p', { class: 'tagline' }, line),
    el(
      'div',
      { class: 'side-by-side' },
      isMatch(options)
        ? standingsTable(table, options.games > 1)
        : tally(counts, position.scene.sum.sets),
      sumTable(position.scene.sum),
    ),
    actions(
      next
        ? button(words.nextUp(seatOf(next).name), () => host.nextGame(next), { class: 'main' })
        : button(shellWords.playAgain, () => host.newGame(newMatch(options, options.toBeat)), {
            class: 'main',
          }),
      review && options.coached && button(words.review.button, () => showReview(review, signal)),
      route && button(words.replay.button, () => (location.hash = `#/${route}`)),
      route && button(shellWords.share, () => showShareCard(route, signal)),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}
