import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { boardName, contestLabel } from '../../results/contests.ts';
import { PLAYED } from '../../results/history.ts';
import { rewriteAddress } from '../../shell/app/back.ts';
import type { Host } from '../../shell/app/contract.ts';
import { actions, openCard } from '../../shell/cards/card.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import type { Play } from '../../shell/play/play.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { aidOf, chooseAid } from '../aids.ts';
import { nextGame, rematch, seatOf } from '../match/match.ts';
import type { Occasion } from '../programme/occasion.ts';
import { words } from '../words.ts';
import { learningWords } from '../learning/words.ts';
import { howPlayed } from './how-played.ts';
import { lookBackButtons, resultOf } from './result.ts';

/** Whoever passes this with an aid is ready to play without. */
const OUTGROWN = 140;

interface Ending {
  /** In the history. */
  id: string;
  play: Play<Sjoel>;
  /** Null for the first game of its kind, and undefined for a game that sets no record. */
  earlierBest: number | null | undefined;
  lookBack: LookBack | null;
  occasion: Occasion | null;
}

function remark({
  play: {
    position: { state },
    options,
  },
  earlierBest,
}: Ending): string | false {
  if (options.toBeat !== null)
    return `${words.against(state.score, options.toBeat)} (${howPlayed(options)})`;
  if (earlierBest === undefined || !options.contest) return options.coached && words.coach.noRecord;
  const contest = [options.board && boardName(options.board), contestLabel(options.contest)]
    .filter(Boolean)
    .join(', ');
  if (earlierBest !== null && earlierBest >= state.score) return words.best(earlierBest, contest);
  return state.score > 0 && `${words.newBest} (${contest})`;
}

function freeHandOffer(play: Play<Sjoel>): HTMLElement | false {
  const { options, position } = play;
  if (position.state.score <= OUTGROWN || !options.contest || aidOf(options) === 'free')
    return false;
  const said = el('p', { 'aria-live': 'polite' }, learningWords.offers.outgrown);
  const take = button(learningWords.offers.freeHand, () => {
    chooseAid('free', play);
    said.textContent = learningWords.offers.freeHandTaken;
    take.setAttribute('aria-disabled', 'true');
  });
  return el('div', { class: 'outgrown' }, said, take);
}

/** No button has the focus, so that one Space too many does not sweep the score away. */
export function showFinalCard(ending: Ending, host: Host<Sjoel>, signal: AbortSignal): void {
  const { id, play, lookBack, occasion } = ending;
  const { position, options } = play;
  const { score, counts, round } = position.state;
  const next = nextGame(options, score);
  const { title, decided, tables } = resultOf({ options, counts, sum: position.scene.sum });
  const line = occasion?.line ?? (!decided && remark(ending));
  // From the game as it is then, because its player may yet take another aid.
  const goOn = (): void => {
    const following = nextGame(play.options, score);
    if (following) host.nextGame(following);
    else host.newGame(rematch(play.options));
  };
  // So that Back from the replay comes to this result.
  const markPlace = (): void => {
    if (next) host.markPlace();
    else rewriteAddress(`#/${host.route}/${PLAYED}${id}`);
  };
  openCard(
    { title, kind: 'final', signal },
    line && el('p', { class: 'tagline' }, line),
    round < position.scene.rounds && el('p', {}, words.endedEarly(round)),
    tables,
    freeHandOffer(play),
    actions(
      occasion &&
        button(occasion.onward, () => (location.hash = `#/${occasion.route}`), { class: 'main' }),
      button(next ? words.nextUp(seatOf(next).name) : shellWords.playAgain, goOn, {
        class: !occasion && 'main',
      }),
      ...(lookBack
        ? lookBackButtons(lookBack, host.route, signal, markPlace, occasion?.share)
        : []),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}
