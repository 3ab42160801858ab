// The card of a finished game, at its end and from the history. It has the match's standings, and one seat's game.
import { VALUES } from '../../../worker/sjoel/board.ts';
import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { addUp, type Sum } from '../../../worker/sjoel/score.ts';
import { players } from '../../results/device.ts';
import { gameId, placeOfGame, type FinishedGame } from '../../results/history.ts';
import { actions, openCard, type Card } from '../../shell/cards/card.ts';
import { showFailureCard } from '../../shell/cards/failure.ts';
import { showShareCard } from '../../shell/cards/share.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el, type Child } from '../../shell/ui/dom.ts';
import { rosette, type Feat } from '../drawing/fanfare.ts';
import { learningWords } from '../learning/words.ts';
import { lookBackOn, readFinished } from '../look-back.ts';
import type { Finished } from '../match/filing.ts';
import { isSeveralGames, namesIn } from '../match/new-match.ts';
import { standingsTable } from '../match/standings-table.ts';
import type { Remark } from '../modes/mode.ts';
import { replayOwn } from '../play/own-replay.ts';
import { playWords } from '../play/words.ts';
import { words } from '../words.ts';
import { scoredBy } from './how-played.ts';
import { showReview, sumLine } from './review.ts';
import { tally } from './tally.ts';

export interface Result {
  /** Undefined for a game that counts in no match. */
  scores: Scores | undefined;
  /** The games of its leg that need no reading. */
  known: Finished[];
  view: string;
  signal: AbortSignal;
  feat?: Feat | null;
  remark: Remark | null;
  /** What stands above the tables. `isOfAll` says that the title is about the match. */
  lines(game: FinishedGame, isOfAll: boolean): Child[];
  /** What stands between the tables and the buttons. */
  offer?: Child;
  /** The buttons before and after Review, Replay and Share. */
  buttons: [before: Child[], after: Child[]];
  /** Just before the page is left for that game's replay. */
  onReplay(game: FinishedGame): void;
}

/** All that the discs can make. Bonus discs come on top of that. */
export const isPerfect = ({ rules, score }: FinishedGame): boolean =>
  score >= Math.min(RULE_SETS[rules].best, RULE_SETS.classic.best);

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

function lookBackButtons(
  { view, signal, remark, onReplay, scores }: Result,
  game: FinishedGame,
  name: string,
  { review, link }: LookBack,
): Child[] {
  const whose = scores && scores.seats.length > 1 ? words.gameBy(name || words.you) : '';
  const share = (): void =>
    remark?.share
      ? remark.share(link)
      : showShareCard(`${view}/${link}`, signal, name ? words.shareOf(name) : undefined);
  const replay = (): void => {
    onReplay(game);
    replayOwn(view, link);
  };
  return [
    review && button(learningWords.review.button, () => showReview(review, whose, signal)),
    button(playWords.replay.button, replay),
    button(shellWords.share, share),
  ];
}

/** Gives what opens it. No button has the focus, so that one Space too many does not sweep the score away. */
export async function resultCard(result: Result, finished: Finished): Promise<() => Card> {
  const [{ scores, known, signal }, { game }] = [result, finished];
  const lookBack = await lookBackOn(finished);
  const { index } = placeOfGame(game.id);
  const count = scores?.seats.length ?? 1;
  const [leg, seat] = [Math.floor(index / count), index % count];
  const names = scores ? namesIn(scores) : [players.nameOf(game.who)];
  const table = scores ? standings(scores, leg) : [];
  const isOfAll = count > 1 && table.every(({ played }) => played > leg);
  const isDecided = isOfAll && leg + 1 === scores?.games;
  const winners = table.filter(({ place }) => place === 1).map((row) => names[row.seat]);
  const hasWon = table.some((row) => row.place === 1 && row.seat === seat);
  const won = winners.length > 1 || winners[0] ? words.wins(winners) : words.youWin;
  const scored = scoredBy(names[seat], game.score);
  const title = isDecided ? won : isOfAll ? words.gameOf(leg + 1, scores?.games ?? 1) : scored;
  const feat = result.feat ?? (isPerfect(game) ? 'perfect' : null);
  let card: Card | undefined;

  async function turnTo(id: string, other: number): Promise<void> {
    const next = known.find((each) => each.game.id === id) ?? (await readFinished(id));
    const open = next && (await resultCard(result, next));
    if (!open || !card?.dialog.isConnected) return;
    card.close();
    const row = table.findIndex((each) => each.seat === other);
    open().dialog.querySelectorAll('.standings tbody tr')[row].querySelector('button')?.focus();
  }

  function opener(other: number): (() => void) | false {
    const at = leg * count + other;
    const own = count > 1 && scores?.results.at(at);
    if (!scores || !own) return false;
    return () =>
      void turnTo(gameId(scores.seed, at, own.score), other).catch((error: unknown) =>
        showFailureCard(error, signal),
      );
  }

  const sum = addUp(game.counts);
  const [before, after] = result.buttons;
  return () => {
    card = openCard(
      { title, kind: 'final', signal },
      ...result.lines(game, isOfAll),
      el(
        'div',
        { class: 'side-by-side', tabindex: 0 },
        scores && isSeveralGames(scores)
          ? standingsTable(scores, table, seat, opener)
          : tally(game.counts, sum.sets),
        (isDecided ? hasWon : !isOfAll) &&
          rosette(
            isOfAll ? table[0].total : sum.total,
            isOfAll && feat !== 'perfect' ? 'record' : feat,
          ),
        sumTable(sum, isOfAll && scored),
      ),
      result.offer,
      actions(
        ...before,
        ...(lookBack ? lookBackButtons(result, game, names[seat], lookBack) : []),
        ...after,
      ),
    );
    card.dialog.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
    return card;
  };
}
