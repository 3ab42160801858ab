// The card on which a club sets its season, its classes and its points.
import { signal as signalOf, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isName, playerKey } from '../../../worker/players.ts';
import type { ClubRules, PointRules } from '../../../worker/score-sheet/club/club.ts';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import { POINT_SYSTEMS } from '../../../worker/score-sheet/season/par.ts';
import { dayName } from '../../shell/ui/calendar.ts';
import { Button, Choice } from '../../shell/ui/controls.tsx';
import { changedFrom } from '../changed-from.ts';
import { attempt, type Say } from '../device.ts';
import { NameField, NumberField, showForm } from '../form-card.tsx';
import { seasonWords as text } from './words.ts';

const MOST_CLASSES = 12;

const RANGES = {
  evenings: { min: 1, max: 100 },
  decimals: { min: 0, max: 2 },
  perGame: { min: 0, max: 100 },
  overPar: { min: 0, max: 100 },
  perPoint: { min: 0, max: 100 },
};
type Figure = keyof typeof RANGES;
const FIGURES = Object.keys(RANGES) as Figure[];

type System = keyof typeof POINT_SYSTEMS;
type PointFields = Record<Figure, Signal<string>> & {
  system: System;
  renewal: Signal<PointRules['renewal']>;
};
type Limit = Record<'name' | 'from', Signal<string>>;

const byFigure = <Value,>(make: (figure: Figure) => Value): Record<Figure, Value> =>
  Object.fromEntries(FIGURES.map((figure) => [figure, make(figure)])) as Record<Figure, Value>;

const systemOf = ({ perPoint }: PointRules): System => (perPoint > 0 ? 'overPar' : 'perGame');

const fieldsOf = (rules: PointRules): PointFields => ({
  ...byFigure((figure) => signalOf(String(rules[figure]))),
  system: systemOf(rules),
  renewal: signalOf(rules.renewal),
});

const pointRulesOf = (fields: PointFields): PointRules => ({
  ...byFigure((figure) => Number(fields[figure].value)),
  renewal: fields.renewal.value,
});

const limitOf = (name = '', from = ''): Limit => ({ name: signalOf(name), from: signalOf(from) });

const Limits = ({ limits }: { limits: Signal<Limit[]> }): VNode => (
  <>
    <h2>{text.classes}</h2>
    <p class="aside">{text.aboutClasses}</p>
    {limits.value.map(({ name, from }, at) => (
      <div class="fields">
        <NameField label={text.classNumber(at + 1)} text={name} required={false} />
        <NumberField
          label={text.classFrom(at + 1)}
          text={from}
          min={0}
          max={999}
          required={false}
          step="any"
          inputMode="decimal"
        />
      </div>
    ))}
    {limits.value.length < MOST_CLASSES && (
      <Button onClick={() => (limits.value = [...limits.value, limitOf()])}>{text.addClass}</Button>
    )}
  </>
);

function Points({
  was,
  points,
}: {
  was: PointRules | null;
  points: Signal<PointFields | null>;
}): VNode {
  const fields = points.value;
  const startFrom = (system: System): PointRules =>
    was && systemOf(was) === system ? was : POINT_SYSTEMS[system];
  return (
    <>
      <h2>{text.ownAverage}</h2>
      <p class="aside">{text.aboutPoints}</p>
      <Choice<System | null>
        label={text.points}
        options={[[null, text.noPoints], ...(Object.entries(text.systems) as [System, string][])]}
        value={fields?.system ?? null}
        onChoose={(system) => (points.value = system && fieldsOf(startFrom(system)))}
      />
      {fields && (
        <div class="fields" key={fields.system}>
          {FIGURES.map((figure) => (
            <NumberField label={text.figures[figure]} text={fields[figure]} {...RANGES[figure]} />
          ))}
          <Choice
            label={text.renewal}
            options={Object.entries(text.renewals) as [PointRules['renewal'], string][]}
            value={fields.renewal.value}
            onChoose={(renewal) => (fields.renewal.value = renewal)}
          />
        </div>
      )}
    </>
  );
}

const monthName = (month: number): string =>
  dayName(`2000-${String(month).padStart(2, '0')}-01`, { month: 'long' });

export function showRules(was: ClubRules, signal: AbortSignal): void {
  const [firstMonth, least] = [signalOf(was.firstMonth), signalOf(String(was.leastEvenings))];
  const limits = signalOf(was.classes.map(({ name, from }) => limitOf(name, String(from))));
  const points = signalOf(was.points && fieldsOf(was.points));

  function submit(say: Say): unknown {
    const classes = limits.value
      .map(({ name, from }) => ({
        name: name.value.replace(/[,;]/g, '').trim(),
        from: Number(from.value),
      }))
      .filter(({ name }) => isName(name))
      .toSorted((a, b) => b.from - a.from);
    const kinds = [classes.map(({ name }) => playerKey(name)), classes.map(({ from }) => from)];
    if (kinds.some((all) => new Set<unknown>(all).size < all.length)) return say(text.doubleClass);
    const rules = changedFrom(was, {
      firstMonth: firstMonth.value,
      leastEvenings: Number(least.value),
      classes,
      points: points.value && pointRulesOf(points.value),
    });
    return attempt({ kind: 'club', edit: { kind: 'rules', rules } }, text.club, say);
  }

  showForm({ title: text.club, signal, yes: text.save, submit }, () => (
    <>
      <div class="fields">
        <Choice
          label={text.firstMonth}
          options={numbersFrom(1, 12).map((month) => [month, monthName(month)])}
          value={firstMonth.value}
          onChoose={(month) => (firstMonth.value = month)}
        />
        <NumberField label={text.leastEvenings} text={least} min={1} max={100} />
      </div>
      <Limits limits={limits} />
      <Points was={was.points} points={points} />
    </>
  ));
}
