import { VALUES } from '../../../worker/sjoel/board.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Review } from '../../../worker/sjoel/review.ts';
import type { Sum } from '../../../worker/sjoel/score.ts';
import { contestLabel } from '../../results/contests.ts';
import { actions, openCard } from '../../shell/cards/card.ts';
import { showShareCard } from '../../shell/cards/share.ts';
import type { Host } from '../../shell/app/contract.ts';
import { button, el } from '../../shell/ui/dom.ts';
import type { Play } from '../../shell/play/play.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { aidOf, chooseAid } from '../aids.ts';
import { isMatch, newMatch, nextGame, seatOf, standings } from '../match/match.ts';
import { standingsTable } from '../match/standings-table.ts';
import { tally } from '../drawing/tally.ts';
import { words } from '../words.ts';
import { showReview, sumLine } from './review.ts';

/** Whoever passes this with an aid is ready to play without. */
const OUTGROWN = 140;

interface Ending {
  play: Play<Sjoel>;
  /** Null for the first game of its kind, and undefined for a game that sets no record. */
  earlierBest: number | null | undefined;
  review: Review | null;
  link: string | null;
}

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

function remark({
  play: {
    position: { state },
    options,
  },
  earlierBest,
}: Ending): string | false {
  if (options.toBeat !== null) return words.against(state.score, options.toBeat);
  if (earlierBest === undefined || !options.contest) return options.coached && words.coach.noRecord;
  const contest = contestLabel(options.contest);
  if (earlierBest !== null && earlierBest >= state.score) return words.best(earlierBest, contest);
  return state.score > 0 && `${words.newBest} (${contest})`;
}

function freeHandOffer(play: Play<Sjoel>): HTMLElement | false {
  const { options, position } = play;
  if (position.state.score <= OUTGROWN || !options.contest || aidOf(options) === 'free')
    return false;
  const said = el('p', { 'aria-live': 'polite' }, words.offers.outgrown);
  const take = button(words.offers.freeHand, () => {
    chooseAid('free', play);
    said.textContent = words.offers.freeHandTaken;
    take.setAttribute('aria-disabled', 'true');
  });
  return el('div', { class: 'outgrown' }, said, take);
}

/** No button has the focus, so that one Space too many does not sweep the score away. */
export function showFinalCard(ending: Ending, host: Host<Sjoel>, signal: AbortSignal): void {
  const { play, review, link } = ending;
  const { position, options } = play;
  const { score, counts } = position.state;
  const { name } = seatOf(options);
  const next = nextGame(options, score);
  const table = standings(options, score);
  const winners = table.filter(({ place }) => place === 1).map(({ seat }) => seat.name);
  const scored = name ? words.scores(name, score) : words.finalScore(score);
  const decided = !next && options.seats.length > 1;
  const line = !decided && remark(ending);
  const route = link && `${host.route}/${link}`;
  // From the game as it is then, because its player may yet take another aid.
  const goOn = (): void => {
    const following = nextGame(play.options, score);
    if (following) host.nextGame(following);
    else host.newGame(newMatch(play.options, options.toBeat));
  };
  openCard(
    { title: decided ? words.wins(winners) : scored, kind: 'final', signal },
    line && el('p', { class: 'tagline' }, line),
    el(
      'div',
      { class: 'side-by-side', tabindex: 0 },
      isMatch(options)
        ? standingsTable(table, options.games > 1)
        : tally(counts, position.scene.sum.sets),
      sumTable(position.scene.sum, decided && scored),
    ),
    freeHandOffer(play),
    actions(
      button(next ? words.nextUp(seatOf(next).name) : shellWords.playAgain, goOn, {
        class: 'main',
      }),
      review && options.coached && button(words.review.button, () => showReview(review, signal)),
      route && button(words.replay.button, () => (location.hash = `#/${route}`)),
      route && button(shellWords.share, () => showShareCard(route, signal)),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}
