// What the set-up card's fields hold, and the plan that they make.
import { signal, type Signal } from '@preact/signals';
import { formOf, FORMS, type Form } from '../../../worker/score-sheet/event/forms.ts';
import { MOST_ENTRANTS, type Plan } from '../../../worker/score-sheet/event/plan.ts';
import { isSame } from '../../../worker/score-sheet/same.ts';
import { eventWords as text } from './words.ts';

const MOST_POINTS = 1000;

/** The plan in another form. A final that was planned by hand stays, and a championship's goes with it. */
function inForm(plan: Plan, form: Form): Plan {
  if (form === formOf(plan)) return plan;
  const { stages, ...shape } = FORMS[form];
  // Forms that are played alike, as teams and pairs are, keep the number of games.
  if (isSame(stages, FORMS[formOf(plan)].stages)) return { ...plan, ...shape };
  const keepsFinal = stages.length === 1 && formOf(plan) !== 'championship';
  return { ...plan, ...shape, stages: [...stages, ...(keepsFinal ? plan.stages.slice(1) : [])] };
}

type Numbers = Record<
  'games' | 'poolSize' | 'dropped' | 'finalGames' | 'teamSize' | 'span' | 'points',
  string
>;

const numbersOf = ({ stages: [main, final], teamSize, span, placePoints }: Plan): Numbers => ({
  games: String(main.games || ''),
  poolSize: String(main.poolSize),
  dropped: String(main.dropped),
  finalGames: String(final?.finalGames ?? 1),
  teamSize: String(teamSize),
  span: String(span),
  points: placePoints.join(', '),
});

type Signals<Values> = { [Name in keyof Values]: Signal<Values[Name]> };

const signalsOf = <Values extends object>(values: Values): Signals<Values> =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, signal(value)]),
  ) as Signals<Values>;

export class Choices {
  readonly form: Signal<Form>;
  /** Those that come with the form. */
  readonly numbers: Signals<Numbers>;
  readonly common;
  #start: Plan;

  constructor(start: Plan) {
    const { name, date, format, ties, inSeason } = start;
    const [boards, classes] = [String(start.boards || ''), start.classes.join(', ')];
    this.#start = start;
    this.form = signal(formOf(start));
    this.numbers = signalsOf(numbersOf(start));
    this.common = signalsOf({ name, date, format, ties, inSeason, boards, classes });
  }

  choose(form: Form): void {
    this.form.value = form;
    for (const [name, value] of Object.entries(numbersOf(inForm(this.#start, form))))
      this.numbers[name as keyof Numbers].value = value;
  }

  /** What was left as it was takes what another window has made of it meanwhile. */
  follow(now: Plan): void {
    const hasOwnForm = this.form.value !== formOf(this.#start);
    const [own, was, is] = [this, new Choices(this.#start), new Choices(now)].map(
      ({ common, form, numbers }): Signal<unknown>[] =>
        Object.values({ ...common, ...(!hasOwnForm && { form, ...numbers }) }),
    );
    for (const [at, field] of own.entries())
      if (field.value === was[at].value) field.value = is[at].value;
    this.#start = now;
  }

  /** Or what is wrong with it, in words. */
  plan(): Plan | string {
    const { common, numbers, form } = this;
    const count = (name: keyof Numbers): number => Number(numbers[name].value);
    const [games, dropped, boards] = [
      count('games'),
      count('dropped'),
      Number(common.boards.value),
    ];
    const points = numbers.points.value.split(/[\s,;]+/).filter(Boolean);
    const arePoints =
      points.length > 0 &&
      points.length <= MOST_ENTRANTS &&
      points.every((each) => /^\d+$/.test(each) && Number(each) <= MOST_POINTS);
    if (form.value === 'placePoints' && !arePoints) return text.notPoints(MOST_POINTS);
    if (boards > 0 && games === 0) return text.rotaNeedsGames;
    if (games > 0 && dropped >= games) return text.allDropped;

    const [main, ...later] = inForm(this.#start, form.value).stages;
    const last = form.value === 'championship' && { finalGames: count('finalGames') };
    const classes = common.classes.value.split(/[,;]/).map((each) => each.trim());
    return {
      name: common.name.value.trim(),
      date: common.date.value,
      format: common.format.value,
      ties: common.ties.value,
      inSeason: common.inSeason.value,
      boards,
      classes: [...new Set(classes)].filter(Boolean),
      span: count('span'),
      teamSize: count('teamSize'),
      placePoints: points.map(Number),
      stages: [
        { ...main, games, dropped, poolSize: count('poolSize') },
        ...later.map((stage) => ({ ...stage, ...last })),
      ],
    };
  }
}
