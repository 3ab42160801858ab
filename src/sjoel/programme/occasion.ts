// What a finished game means for its day, or for its rung.
import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { dayKey, finishDay, readDays, streakNow } from '../../results/days.ts';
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
    const { date, onTime } = day;
    const result = { version: 1, score, onTime, finishedAt: Date.now(), id } as const;
    const first = await finishDay(dayKey('sjoelbak', date, player), result);
    const page = { route: 'daily', onward: words.daily.calendar };
    if (first.id !== id) return { ...page, line: words.daily.stands(first.score) };
    const streak = streakNow(await readDays('sjoelbak', player));
    const line = onTime ? words.daily.streak(streak) : words.daily.late;
    return {
      ...page,
      line,
      ...(lookBack && { share: () => shareDay(lookBack, streak, view, signal) }),
    };
  }
  if (!rung || nextGame(options, score)) return null;
  const page = { route: 'ladder', onward: words.ladder.name };
  const [leader, other] = standings(options, score);
  if (leader.seat.level !== null || other.place === 1) return { ...page, line: words.ladder.lost };
  await recordScore('ladder', `rung-${rung}`, leader.total, player);
  const next = words.ladder.opponents.at(rung);
  return { ...page, line: next ? words.ladder.won(next[0]) : words.ladder.top };
}
