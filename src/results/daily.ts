// What the daily games share: their words, a line for a finish, and a result to pass on.
import type { GameId } from '../../worker/games.ts';
import { inLanguage } from '../shell/language/language.ts';
import { ifReadable } from '../shell/storage/device-store.ts';
import { makeUpLine, readDays, streakNow } from './days.ts';
import { device } from './device.ts';

export const dailyWords = inLanguage(
  {
    streak: (days: number): string => `Days in a row: ${days}`,
    done: (score: number): string => `Today you scored ${score}.`,
    resume: (day: string): string => `Continue ${day}`,
    late: 'A past day does not add to your days in a row.',
    stands: (score: number): string => `Your first finish, ${score}, stands.`,
    calendar: 'Calendar',
    result: 'Your result',
    outOf: (score: number, best: number): string => `${score} of ${best}`,
  },
  {
    streak: (days) => `Dagen op rij: ${days}`,
    done: (score) => `Vandaag scoorde je ${score}.`,
    resume: (day) => `Verder met ${day}`,
    late: 'Een voorbije dag telt niet voor je dagen op rij.',
    stands: (score) => `Je eerste uitslag, ${score}, blijft staan.`,
    calendar: 'Kalender',
    result: 'Je uitslag',
    outOf: (score, best) => `${score} van ${best}`,
  },
);

/** A line for the card of the finish with that `id`, and the streak if it is the day's. */
export async function dayRemark(
  [game, date, player]: [game: GameId, date: string, player: string],
  id: string,
): Promise<{ line: string; streak: number | null }> {
  const days = await ifReadable(readDays(device, game, player));
  const first = days?.get(date);
  if (!days || !first) return { line: '', streak: null };
  if (first.id !== id) return { line: dailyWords.stands(first.score), streak: null };
  const streak = streakNow(days);
  const line = [dailyWords.streak(streak.days), makeUpLine(streak)].filter(Boolean).join(' · ');
  return { line: first.onTime ? line : dailyWords.late, streak: streak.days };
}
