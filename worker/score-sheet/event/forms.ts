// The contests that clubs hold, so that nobody builds stages by hand. docs/club-night.md has their sources.
import { newStage, type Plan, type Stage } from './plan.ts';

type Shape = Pick<Plan, 'span' | 'teamSize' | 'placePoints' | 'stages'>;

const games = (count: number, more?: Partial<Stage>): Stage =>
  newStage('main', { games: count, ...more });

const EVENING: Shape = { span: 1, teamSize: 0, placePoints: [], stages: [games(5)] };
const KNOCK_OUT = { meets: 'knockOut', finalGames: 3 } as const;

export const FORMS = {
  evening: EVENING,
  championship: {
    ...EVENING,
    stages: [
      games(5, { meets: 'pools', dropped: 1 }),
      newStage('final', KNOCK_OUT),
      newStage('consolation', KNOCK_OUT),
    ],
  },
  teams: { ...EVENING, teamSize: 4, stages: [games(20)] },
  pairs: { ...EVENING, teamSize: 2, stages: [games(20)] },
  placePoints: { ...EVENING, placePoints: [5, 4, 3, 2, 1] },
  totals: { ...EVENING, span: 10, stages: [games(1)] },
} satisfies Record<string, Shape>;

export type Form = keyof typeof FORMS;

export function formOf({ span, teamSize, placePoints, stages }: Shape): Form {
  if (stages[0].meets === 'pools') return 'championship';
  if (teamSize > 0) return teamSize === 2 ? 'pairs' : 'teams';
  if (placePoints.length > 0) return 'placePoints';
  return span > 1 ? 'totals' : 'evening';
}
