import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { contestLabel } from '../../results/contests.ts';
import { PLAYED } from '../../results/history.ts';
import { rewriteAddress } from '../../shell/app/back.ts';
import type { Host } from '../../shell/app/contract.ts';
import { actions, openCard } from '../../shell/cards/card.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import type { Play } from '../../shell/play/play.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { aidOf, chooseAid } from '../aids.ts';
import { nextGame, rematch, seatOf } from '../match/match.ts';
import { words } from '../words.ts';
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
  const { id, play, lookBack } = ending;
  const { position, options } = play;
  const { score, counts, round } = position.state;
  const next = nextGame(options, score);
  const { title, decided, tables } = resultOf({ options, counts, sum: position.scene.sum });
  const line = !decided && remark(ending);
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
      button(next ? words.nextUp(seatOf(next).name) : shellWords.playAgain, goOn, {
        class: 'main',
      }),
      ...(lookBack ? lookBackButtons(lookBack, host.route, signal, markPlace) : []),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}
