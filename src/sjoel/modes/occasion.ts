// What a finished game means for its day, or for its rung.
import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { dailyWords, settleDay } from '../../results/daily.ts';
import type { Play } from '../../shell/play/play.ts';
import { nextGame, standings } from '../match/match.ts';
import { shareDay } from './share-day.ts';
import { words } from './words.ts';

/** For the final card. */
export interface Occasion {
  line: string;
  /** The page that it belongs to, and the button that leads there. */
  route: string;
  onward: string;
  share?(): void;
}

/** Safe to run twice. Null for any other game, and in the middle of a rung. */
export async function settleOccasion(
  { options, position }: Play<Sjoel>,
  id: string,
  lookBack: LookBack | null,
  view: string,
  signal: AbortSignal,
): Promise<Occasion | null> {
  const { day, rung } = options;
  const { score } = position.state;
  const player = options.seats[0].name;
  if (day) {
    const { line, streak } = await settleDay('sjoelbak', day.date, player, { ...day, score, id });
    const share = lookBack &&
      streak !== null && { share: () => shareDay(lookBack, streak, view, signal) };
    return { route: 'daily', onward: dailyWords.calendar, line, ...share };
  }
  if (!rung || nextGame(options, score)) return null;
  const page = { route: 'ladder', onward: words.ladder.name };
  const [leader, other] = standings(options, score);
  if (leader.seat.level !== null || other.place === 1) return { ...page, line: words.ladder.lost };
  await recordScore('ladder', `rung-${rung}`, leader.total, player);
  const next = words.ladder.opponents.at(rung);
  return { ...page, line: next ? words.ladder.won(next[0]) : words.ladder.top };
}
