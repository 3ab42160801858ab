// What an event is set up as: a list of stages, and what holds for all of them.
import * as v from 'valibot';
import { playerKey } from '../../players.ts';
import { discsOf, FORMATS, type Format } from '../formats.ts';
import { Day, Name, upTo } from '../schemas.ts';

export const MOST_ENTRANTS = 500;
/** A planned stage's games, and an event's boards. */
export const MOST_PLANNED = 100;
/** Far past any real number of games. It bounds the work that a stored value can ask for. */
export const MOST_NUMBER = 1_000_000;

const Planned = upTo(0, MOST_PLANNED);

/** In the order in which they follow from each other. */
export const STAGE_IDS = ['main', 'final', 'consolation'] as const;
export type StageId = (typeof STAGE_IDS)[number];

export const Stage = v.pipe(
  v.object({
    id: v.picklist(STAGE_IDS),
    /** The `best` of the main stage, or the `rest` who missed an earlier draw. */
    enters: v.picklist(['all', 'best', 'rest']),
    /** How many the best are. 0 is half of them. */
    size: upTo(0, MOST_NUMBER),
    /** Whether each class has this stage to itself. */
    byClass: v.boolean(),
    meets: v.picklist(['together', 'pools', 'knockOut']),
    poolSize: upTo(2, MOST_ENTRANTS),
    /** For each player, and in a knock-out for each match. In the main stage, 0 is as many as they like. */
    games: Planned,
    /** Those of a knock-out's last match. */
    finalGames: upTo(1, MOST_PLANNED),
    /** How many of a player's worst games do not count. */
    dropped: Planned,
  }),
  v.check(({ id, meets, games }) => (id === 'main' ? meets !== 'knockOut' : games > 0)),
);
export type Stage = v.InferOutput<typeof Stage>;

/** Each is changed, and merged, by itself. */
export const PLAN_FIELDS = {
  /** Empty for a day's games that came from a file without one. */
  name: v.string(),
  date: Day,
  format: v.picklist(FORMATS),
  /** 0 for no rota. */
  boards: Planned,
  classes: v.array(Name),
  ties: v.picklist(['shared', 'highest']),
  inSeason: v.boolean(),
  /** How many games each score of the main stage is the total of. */
  span: upTo(1, MOST_PLANNED),
  /** 0 if everyone plays for themselves. */
  teamSize: upTo(0, 20),
  /** What the first places earn for the season. */
  placePoints: v.pipe(v.array(upTo(0, 1000)), v.maxLength(MOST_ENTRANTS)),
};

export const Plan = v.object({ ...PLAN_FIELDS, stages: v.pipe(v.array(Stage), v.nonEmpty()) });
export type Plan = v.InferOutput<typeof Plan>;

export const newStage = (id: StageId, more: Partial<Stage> = {}): Stage => ({
  id,
  enters: ({ main: 'all', final: 'best', consolation: 'rest' } as const)[id],
  size: 0,
  byClass: false,
  meets: 'together',
  poolSize: 4,
  games: id === 'main' ? 0 : 1,
  finalGames: 1,
  dropped: 0,
  ...more,
});

/** Any number of games, all together. */
export const plainPlan = (date: string, format: Format = 'classic'): Plan => ({
  name: '',
  date,
  format,
  boards: 0,
  classes: [],
  ties: 'shared',
  inSeason: true,
  span: 1,
  teamSize: 0,
  placePoints: [],
  stages: [newStage('main')],
});

/** What tells events apart, on the sheet and in a file. */
export type Occasion = Pick<Plan, 'name' | 'date' | 'format'>;

export const occasionKey = ({ name, date, format }: Occasion): string =>
  `${date} ${discsOf(format)} ${playerKey(name)}`;

export const numbersFrom = (first: number, length: number): number[] =>
  Array.from({ length }, (_, at) => first + at);
