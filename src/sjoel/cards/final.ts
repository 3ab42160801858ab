import type { Position } from '../../../worker/contract.ts';
import { grouped } from '../../../worker/grouped.ts';
import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import type { Options, Sjoel } from '../../../worker/sjoel/types.ts';
import { boardName, conditionsLabel } from '../../results/conditions.ts';
import { PLAYED } from '../../results/history.ts';
import { rewriteAddress } from '../../shell/app/back.ts';
import type { Host } from '../../shell/app/contract.ts';
import { actions } from '../../shell/cards/card.ts';
import { openFullCard } from '../../shell/cards/full-card.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import type { Play } from '../../shell/play/play.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { aidOf, chooseAid } from '../aids.ts';
import { rehearseCard } from '../../shell/cards/rehearsal.ts';
import { celebrate, prepareTune, type Feat } from '../drawing/fanfare.ts';
import { nextGame, rematch, seatOf } from '../match/match.ts';
import { matchWords } from '../match/words.ts';
import type { Occasion } from '../modes/occasion.ts';
import { words } from '../words.ts';
import { learningWords } from '../learning/words.ts';
import { howPlayed } from './how-played.ts';
import { isPerfect, lookBackButtons, resultOf } from './result.ts';

/** Whoever passes this with an aid is ready to play without. */
const OUTGROWN = 140;

/** A game that has gone into the history. */
export interface Entered {
  id: string;
  options: Options;
  position: Position<Sjoel>;
  /** Null for the first game of its kind, and undefined for a game that sets no record. */
  earlierBest: number | null | undefined;
  lookBack: LookBack | null;
}

interface Ending {
  play: Play<Sjoel>;
  /** One game, or every seat's if they went turn about. */
  entered: Entered[];
  occasion: Occasion | null;
}

/** A first score of its kind has broken no record. */
function featOf({ options, position: { state }, earlierBest }: Entered): Feat | null {
  if (seatOf(options).level) return null;
  if (isPerfect(options, state.score)) return 'perfect';
  return state.score > (earlierBest ?? Infinity) ? 'record' : null;
}

function remark({ position: { state }, options, earlierBest }: Entered): string | false {
  if (options.toBeat !== null)
    return `${words.against(state.score, options.toBeat)} (${howPlayed(options)})`;
  if (earlierBest === undefined || !options.contest) return options.coached && words.coach.noRecord;
  const contest = [options.board && boardName(options.board), conditionsLabel(options.contest)]
    .filter(Boolean)
    .join(', ');
  if (earlierBest !== null && earlierBest >= state.score) return words.best(earlierBest, contest);
  return state.score > 0 && `${words.newBest} (${contest})`;
}

/** Where the title is about the match, each feat is told once, with its players' names. */
const featsBy = (entered: Entered[]): string =>
  [...grouped(entered, featOf)]
    .flatMap(([feat, games]) => {
      if (!feat) return [];
      const names = games.map(({ options }) => seatOf(options).name || words.you);
      return `${names.join(', ')}: ${feat === 'perfect' ? words.perfect : words.newBest}`;
    })
    .join(' ');

/** Of games that went turn about, the card has the sum, Review, Replay and Share of this one. */
const bestByAPerson = (entered: Entered[]): Entered | undefined =>
  entered
    .filter(({ options }) => !seatOf(options).level)
    .toSorted((a, b) => b.position.state.score - a.position.state.score)[0];

function freeHandOffer(play: Play<Sjoel>): HTMLElement | false {
  const { options, position } = play;
  if (position.state.score <= OUTGROWN || !options.contest || aidOf(options) === 'free')
    return false;
  if (options.rotation) return false;
  const said = el('p', { 'aria-live': 'polite' }, learningWords.offers.outgrown);
  const take = button(learningWords.offers.freeHand, () => {
    chooseAid('free', play);
    said.textContent = learningWords.offers.freeHandTaken;
    take.setAttribute('aria-disabled', 'true');
  });
  return el('div', { class: 'outgrown' }, said, take);
}

/**
 * Gives what opens it. No button has the focus, so that one Space too many does not sweep the score
 * away.
 */
export function finalCard(ending: Ending, host: Host<Sjoel>, signal: AbortSignal): () => void {
  const { play, entered, occasion } = ending;
  const last = entered[entered.length - 1];
  const { id, position, options } = last;
  const { lookBack, ...best } = bestByAPerson(entered) ?? last;
  const { score, counts, round } = position.state;
  const next = nextGame(options, score);
  const feats = entered.map(featOf);
  const feat = (['perfect', 'record'] as const).find((each) => feats.includes(each)) ?? null;
  const { title, ofAll, tables } = resultOf(
    { options, counts, sum: position.scene.sum },
    { options: best.options, sum: best.position.scene.sum },
    feat,
  );
  const perfect = !ofAll && feat === 'perfect' && words.perfect;
  const line = [perfect, occasion?.line ?? (ofAll ? featsBy(entered) : remark(last))]
    .filter(Boolean)
    .join(' ');
  // With the seats as they are then, because a player may yet take another aid.
  const goOn = (): void => {
    const { seats } = play.options;
    if (next) host.nextGame({ ...next, seats });
    else host.newGame(rematch({ ...options, seats }));
  };
  // So that Back from the replay comes to this result.
  const markPlace = (): void => {
    if (next) host.markPlace();
    else rewriteAddress(`#/${host.route}/${PLAYED}${[...new Set([id, best.id])].join('/')}`);
  };
  const again = options.seats.length > 1 && !occasion ? matchWords.rematch : shellWords.playAgain;
  const body = [
    line && el('p', { class: 'tagline' }, line),
    !ofAll && round < position.scene.rounds && el('p', {}, words.endedEarly(round)),
    tables,
    freeHandOffer(play),
    actions(
      occasion &&
        button(occasion.onward, () => (location.hash = `#/${occasion.route}`), { class: 'main' }),
      button(next ? words.nextUp(seatOf(next).name) : again, goOn, { class: !occasion && 'main' }),
      ...(lookBack
        ? lookBackButtons(lookBack, host.route, signal, markPlace, occasion?.share)
        : []),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  ];
  rehearseCard('final', title, () => body);
  if (feat) prepareTune(feat);
  return () => {
    const { dialog } = openFullCard({ title, kind: 'final', signal }, ...body);
    if (feat) celebrate(feat, dialog);
  };
}
