// What the daily games share: their words, and what a finish does and says.
import type { GameId } from '../../worker/games.ts';
import { inLanguage } from '../shell/language/language.ts';
import { ifReadable } from '../shell/storage/device-store.ts';
import { days as stored, idOf, makeUpLine, readDays, streakNow, type DayResult } from './days.ts';
import { device, type Device } from './device.ts';

export const dailyWords = inLanguage(
  {
    streak: (days: number): string => `Days in a row: ${days}`,
    done: (score: number): string => `Today you scored ${score}.`,
    doneThen: (score: number): string => `You scored ${score}.`,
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
    doneThen: (score) => `Je scoorde ${score}.`,
    resume: (day) => `Verder met ${day}`,
    late: 'Een voorbije dag telt niet voor je dagen op rij.',
    stands: (score) => `Je eerste uitslag, ${score}, blijft staan.`,
    calendar: 'Kalender',
    result: 'Je uitslag',
    outOf: (score, best) => `${score} van ${best}`,
  },
);

/** Keeps it unless that day has a result. */
export function finishDay(
  { store }: Device,
  [game, date, player]: [game: GameId, date: string, player: string],
  finish: Omit<DayResult, 'version' | 'finishedAt'>,
): Promise<boolean> {
  const result = { version: 1, ...finish, finishedAt: Date.now() } as const;
  return store.insist([stored.update(idOf(game, date, player), (known) => known ?? result)]);
}

/** A line for the card of the finish with that `id`, the streak if it is the day's, and the finish that is. */
export async function dayRemark(
  [game, date, player]: [game: GameId, date: string, player: string],
  id: string,
): Promise<{ line: string; streak: number | null; first?: DayResult }> {
  const days = await ifReadable(readDays(device, game, player));
  const first = days?.get(date);
  if (!days || !first) return { line: '', streak: null };
  if (first.id !== id) return { line: dailyWords.stands(first.score), streak: null, first };
  const streak = streakNow(days);
  const line = [dailyWords.streak(streak.days), makeUpLine(streak)].filter(Boolean).join(' · ');
  return { line: first.onTime ? line : dailyWords.late, streak: streak.days, first };
}
