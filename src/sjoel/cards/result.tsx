// The card of a finished game, at its end and from the history. It has the match's standings, and one seat's game.
import { signal as signalOf } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { bestWith } from '../../../worker/sjoel/score.ts';
import { players } from '../../results/device.ts';
import { gameId, placeOfGame, type FinishedGame } from '../../results/history.ts';
import { Stars } from '../../results/medal.tsx';
import { showCard, type Card } from '../../shell/cards/show.tsx';
import { showFailureCard } from '../../shell/cards/failure.tsx';
import { FewActions, type Action, type Offered } from '../../shell/cards/few-actions.tsx';
import { showShareCard } from '../../shell/cards/share.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { ifReadable } from '../../shell/storage/device-store.ts';
import type { Feat } from '../../shell/ui/fanfare.tsx';
import { reviewWords } from './review-words.ts';
import { lookBackOn, readFinished } from '../look-back.ts';
import type { Finished } from '../match/filing.ts';
import { isSeveralGames, namesIn } from '../match/new-match.ts';
import { StandingsTable } from '../match/standings-table.tsx';
import type { Remark } from '../modes/mode.ts';
import { replayOwn } from '../play/own-replay.ts';
import { playWords } from '../play/words.ts';
import { words } from '../words.ts';
import { GameSum } from './game-sum.tsx';
import { scoredBy } from './how-played.ts';
import { Podium, readPast } from './podium.tsx';
import { showReview } from './review.tsx';
import { Tally } from './tally.tsx';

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
  lines(game: FinishedGame, isOfAll: boolean): ComponentChildren;
  /** What stands between the tables and the buttons. It has one of its own. */
  offer?: ComponentChildren;
  /** The buttons that come first. With none, Replay does. */
  first: Action[];
  exit: Action;
  last?: Offered[];
  /** Just before the page is left for that game's replay. */
  onReplay(game: FinishedGame): void;
}

/** All that the discs can make. Bonus discs come on top of that. */
export function isPerfect({ rules, score }: FinishedGame): boolean {
  const { best, bonusDiscs, discs } = RULE_SETS[rules];
  return score >= (bonusDiscs.length > 0 ? bestWith(discs) : best);
}

/** Gives what opens it. No button has the focus, so that one Space too many does not sweep the score away. */
export async function resultCard(result: Result, first: Finished): Promise<() => Card> {
  const { scores, known, signal, view, remark } = result;
  const shown = signalOf({ game: first.game, lookBack: await lookBackOn(first) });
  const count = scores?.seats.length ?? 1;
  const leg = Math.floor(placeOfGame(first.game.id).index / count);
  const names = scores ? namesIn(scores) : [players.nameOf(first.game.who)];
  const table = scores ? standings(scores, leg) : [];
  const isOfAll = count > 1 && table.every(({ played }) => played > leg);
  const isDecided = isOfAll && leg + 1 === scores?.games;
  const past = scores && isDecided ? await ifReadable(readPast(scores, signal)) : undefined;
  const winners = table.filter(({ place }) => place === 1).map((row) => row.seat);
  const seatNow = (): number => placeOfGame(shown.value.game.id).index % count;
  const scored = (): string => scoredBy(names[seatNow()], shown.value.game.score);

  function title(): string {
    if (!isDecided) return isOfAll ? words.gameOf(leg + 1, scores?.games ?? 1) : scored();
    const named = winners.map((seat) => names[seat]);
    return named.length > 1 || named[0] ? words.wins(named) : words.youWin;
  }

  async function turnTo(id: string): Promise<void> {
    const next = known.find((each) => each.game.id === id) ?? (await readFinished(id));
    if (next) shown.value = { game: next.game, lookBack: await lookBackOn(next) };
  }

  function opener(seat: number): (() => void) | undefined {
    const at = leg * count + seat;
    const own = count > 1 && scores?.results.at(at);
    if (!scores || !own) return undefined;
    const id = gameId(scores.seed, at, own.score);
    return () => turnTo(id).catch((error: unknown) => showFailureCard(error, signal));
  }

  function body(): VNode {
    const [{ game, lookBack }, seat] = [shown.value, seatNow()];
    const [name, { review, link = '' } = {}] = [names[seat], lookBack ?? undefined];
    const feat = result.feat ?? (isPerfect(game) ? 'perfect' : '');
    const whose = count > 1 ? words.gameBy(name || words.you) : '';
    const share = (): void =>
      remark?.share
        ? remark.share(link)
        : showShareCard(`${view}/${link}`, signal, name ? words.shareOf(name) : undefined);
    const replay = (): void => {
      result.onReplay(game);
      replayOwn(view, link);
    };
    const looks: Offered[] = [
      link && { label: playWords.replay.button, run: replay },
      review && {
        label: reviewWords.button,
        run: () => showReview(review, whose, signal),
      },
      link && { label: shellWords.share, run: share },
    ];
    const actions =
      result.first.length > 0
        ? [...result.first, result.exit, ...looks]
        : looks.toSpliced(1, 0, result.exit);
    return (
      <>
        {remark?.figure}
        {result.lines(game, isOfAll)}
        <div class="side-by-side" tabIndex={0}>
          {scores && isDecided && (
            <Podium {...{ scores, table, seat, past }} feat={winners.includes(seat) ? feat : ''} />
          )}
          {scores && isSeveralGames(scores) ? (
            <StandingsTable scores={scores} rows={table} featured={seat} opener={opener} />
          ) : (
            <Tally counts={game.counts} />
          )}
          {!isOfAll && (
            <div
              class={`rosette ${remark?.medal ? `medal ${remark.medal}` : feat}`}
              aria-hidden="true"
            >
              <b>{game.score}</b>
              {remark?.medal && <Stars medal={remark.medal} />}
            </div>
          )}
          <GameSum
            game={game}
            caption={isOfAll && scored()}
            headStart={isOfAll ? scores?.seats[seat].headStart : 0}
          />
        </div>
        {result.offer}
        <FewActions
          actions={[...actions, ...(result.last ?? [])]}
          elsewhere={result.offer ? 1 : 0}
        />
      </>
    );
  }

  return () => {
    const card = showCard({ title, kind: 'final', signal }, body);
    const inView = card.dialog?.querySelector('.podium, :checked');
    inView?.scrollIntoView({ block: 'nearest' });
    return card;
  };
}
