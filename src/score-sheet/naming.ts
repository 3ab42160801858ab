// What events, rounds and cells are called, wherever they are shown.
import type { Plan } from '../../worker/score-sheet/event/plan.ts';
import type { Target } from '../../worker/score-sheet/event/submission.ts';
import type { Match } from '../../worker/score-sheet/event/types.ts';
import { inLanguage, language } from '../shell/language/language.ts';
import { dayName } from '../shell/ui/calendar.ts';
import { words } from './words.ts';

const english = {
  stages: { main: 'Games', final: 'Final', consolation: 'Consolation' },
  knockOuts: { final: 'Knock-out', consolation: 'Consolation' },
  places: (places: number): string =>
    ({ 2: 'Final', 4: 'Semi-final', 8: 'Quarter-final' })[places] ?? `Round of ${places}`,
  game: (number: number) => `game ${number}`,
  games: (first: number, last: number) => `games ${first}–${last}`,
  finalGame: (number: number) => `final game ${number}`,
  playOff: (number: number) => `play-off ${number}`,
};

const names = inLanguage(english, {
  stages: { main: 'Spellen', final: 'Finale', consolation: 'Troostronde' },
  knockOuts: { final: 'Afvalronde', consolation: 'Troostronde' },
  places: (places) =>
    ({ 2: 'Finale', 4: 'Halve finale', 8: 'Kwartfinale' })[places] ?? `Ronde van ${places}`,
  game: (number) => `spel ${number}`,
  games: (first, last) => `spel ${first}–${last}`,
  finalGame: (number) => `finalespel ${number}`,
  playOff: (number) => `barrage ${number}`,
});

/** The date, and the format if it is not the usual. */
export const whenOf = ({ date, format }: Plan): string =>
  [dayName(date), format !== 'classic' && words.formats[format]].filter(Boolean).join(' · ');

/** One without a name goes by its date. */
export const nameOf = (plan: Plan): string => plan.name || whenOf(plan);

export const stageName = ({ id, meets }: Plan['stages'][number]): string =>
  id !== 'main' && meets === 'knockOut' ? names.knockOuts[id] : names.stages[id];

export function roundName(round: string): string {
  const [stage, places] = round.split('.') as [keyof typeof names.stages, string?];
  if (!places) return names.stages[stage];
  const own = names.places(Number(places));
  return stage === 'final' ? own : `${names.stages[stage]}, ${own.toLowerCase()}`;
}

/** Such as “semi-final, game 1”. */
export function gameName({ round, number, playOff, span }: Omit<Target, 'player'>): string {
  if (span) return names.games((number - 1) * span + 1, number * span);
  if (round === 'final') return names.finalGame(number);
  const game = playOff ? names.playOff(playOff) : names.game(number);
  return round === 'main' ? game : `${roundName(round).toLowerCase()}, ${game}`;
}

export const cellName = (cell: Target): string => `${cell.player}, ${gameName(cell)}`;

/** With any that a game of it was played at before Boards changed, as in “3 → 1”. */
export function boardsOf({ sides, board }: Match): string {
  const played = sides.flatMap((side) =>
    side === 'undecided' ? [] : [...side.games.keys()].map((number) => side.boards[number - 1]),
  );
  return [...new Set(played.filter((each) => each && each !== board)), board].join(' → ');
}

export function byName<Item>(items: readonly Item[], name: (item: Item) => string): Item[] {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return items.toSorted((a, b) => compare(name(a), name(b)));
}
