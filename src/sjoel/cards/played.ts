import { lastOfMatch, PLAYED } from '../../results/history.ts';
import { actions, openCard } from '../../shell/cards/card.ts';
import { showLinkRefusal } from '../../shell/cards/failure.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { lookBackOn } from '../look-back.ts';
import { nextGame, rematch } from '../match/match.ts';
import { matchWords } from '../match/words.ts';
import { shareDay } from '../modes/share-day.ts';
import { dailyWords } from '../../results/daily.ts';
import type { Stage } from '../stage.ts';
import { words } from '../words.ts';
import { howPlayed } from './how-played.ts';
import { lookBackButtons, resultOf } from './result.ts';

/**
 * A game from the history, with its match as it stood after it. `ids` has that game's id, and after a
 * slash may have another of the match, whose sum, Review, Replay and Share are then shown.
 */
export async function showPlayedGame(
  ids: string,
  { host }: Stage,
  signal: AbortSignal,
): Promise<void> {
  const [id, featuredId] = ids.split('/');
  const lookBack = await lookBackOn(id);
  if (!lookBack) return showLinkRefusal(words.noSuchGame, () => host.toTitle(), signal);
  const featured = (featuredId && (await lookBackOn(featuredId))) || lookBack;
  const { title, ofAll, tables } = resultOf(lookBack, featured);
  const { options, sum } = lookBack;
  const { day, rung, seats, seed, games } = options;
  const isLast = !nextGame(options, sum.total);
  const isDecided = seats.length > 1 && !rung && isLast;
  const last = !isLast && (await lastOfMatch(seed, seats.length * games));
  const share = day ? (): void => shareDay(lookBack, 0, host.route, signal) : undefined;
  // Under a title about the whole match, one player's aid would seem to be everyone's.
  const { rules, board } = options;
  const how = howPlayed(ofAll ? { rules, board, contest: null, coached: false } : options);
  openCard(
    { title, kind: 'final', signal },
    el('p', { class: 'tagline' }, how),
    tables,
    actions(
      isDecided && button(matchWords.rematch, () => host.newGame(rematch(options))),
      last &&
        button(
          matchWords.finalStandings,
          () => (location.hash = `#/${host.route}/${PLAYED}${last}`),
        ),
      ...lookBackButtons(featured, host.route, signal, undefined, share),
      day && button(dailyWords.calendar, () => (location.hash = '#/daily')),
      button(words.toHistory, () => (location.hash = '#/history')),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}
