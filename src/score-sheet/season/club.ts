// The card on which a club sets its season, its classes and its points.
import type { Club, PointRules } from '../../../worker/score-sheet/season/club.ts';
import { dayName } from '../../shell/ui/calendar.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { attempt } from '../desk.ts';
import { isFilledIn, openForm, type Say } from '../form-card.ts';
import { aside, choiceField, field, fields, nameInput, numberInput } from '../parts.ts';
import { choice } from '../elements.ts';
import { seasonWords as text } from './words.ts';

const MOST_CLASSES = 12;

/** To start from. docs/club-night.md names the clubs that play them. */
const SYSTEMS = {
  overPar: { evenings: 5, renewal: 'each', decimals: 1, perGame: 0, overPar: 0, perPoint: 1 },
  perGame: { evenings: 10, renewal: 'block', decimals: 0, perGame: 2, overPar: 5, perPoint: 0 },
} as const satisfies Record<string, PointRules>;

const RANGES = {
  evenings: [1, 100],
  decimals: [0, 2],
  perGame: [0, 100],
  overPar: [0, 100],
  perPoint: [0, 100],
} as const;
type Figure = keyof typeof RANGES;

function pointFields(was: PointRules | null): {
  elements: HTMLElement[];
  inputs: HTMLInputElement[];
  read(): PointRules | null;
} {
  const figures = (Object.keys(RANGES) as Figure[]).map(
    (name) => [name, numberInput(0, RANGES[name][0], RANGES[name][1])] as const,
  );
  const renewals = (['each', 'block'] as const).map((each) => [each, text.renewals[each]] as const);
  const renewal = choice(text.renewal, renewals, 'each', () => {});
  const numbers = fields(
    ...figures.map(([name, input]) => field(text.figures[name], input)),
    field(text.renewal, renewal),
  );
  const set = (rules: PointRules | null): void => {
    numbers.hidden = !rules;
    for (const [name, input] of figures) input.value = String(rules?.[name] ?? '');
    renewal.selectedIndex = Number(rules?.renewal === 'block');
  };
  const systems = [
    [null, text.noPoints],
    ...(['overPar', 'perGame'] as const).map((each) => [each, text.systems[each]] as const),
  ] as const;
  const kind = was && (was.perPoint > 0 ? 'overPar' : 'perGame');
  const system = choice<keyof typeof SYSTEMS | null>(text.points, systems, kind, (chosen) =>
    set(chosen === kind ? was : chosen && SYSTEMS[chosen]),
  );
  set(was);
  const read = (): PointRules | null => {
    if (numbers.hidden) return null;
    const values = Object.fromEntries(figures.map(([name, input]) => [name, Number(input.value)]));
    return { ...(values as Record<Figure, number>), renewal: renewals[renewal.selectedIndex][0] };
  };
  return {
    elements: [field(text.points, system), numbers],
    inputs: figures.map(([, input]) => input),
    read,
  };
}

export function showClub(club: Club, signal: AbortSignal): void {
  let { firstMonth } = club;
  const months = Array.from(
    { length: 12 },
    (_, at) =>
      [at + 1, dayName(`2000-${String(at + 1).padStart(2, '0')}-01`, { month: 'long' })] as const,
  );
  const limits: { name: HTMLInputElement; from: HTMLInputElement }[] = [];
  const rows = el('div', { class: 'result' });
  function addClass(name = '', from: number | '' = ''): void {
    const limit = { name: nameInput(name, false), from: numberInput(from, 0, 999, false) };
    Object.assign(limit.from, { step: 'any', inputMode: 'decimal' });
    const number = limits.push(limit);
    rows.append(
      fields(
        field(text.classNumber(number), limit.name),
        field(text.classFrom(number), limit.from),
      ),
    );
    more.hidden = number >= MOST_CLASSES;
  }
  const more = button(text.addClass, () => addClass());
  for (const { name, from } of club.classes) addClass(name, from);
  const points = pointFields(club.points);

  async function submit(say: Say): Promise<unknown> {
    if (!isFilledIn([...limits.map(({ from }) => from), ...points.inputs], say)) return null;
    const classes = limits
      .map(({ name, from }) => ({
        name: name.value.replace(/[,;]/g, '').trim(),
        from: Number(from.value),
      }))
      .filter(({ name }) => name !== '')
      .toSorted((a, b) => b.from - a.from);
    const isDouble = (of: 'name' | 'from'): boolean =>
      new Set(classes.map((each) => each[of])).size < classes.length;
    if (isDouble('name') || isDouble('from')) return say(text.doubleClass);
    return attempt(
      { kind: 'club', club: { ...club, firstMonth, classes, points: points.read() } },
      text.club,
      say,
    );
  }

  openForm(
    { title: text.club, signal, yes: text.save, submit },
    choiceField(text.firstMonth, months, firstMonth, (chosen) => (firstMonth = chosen)),
    el('h2', {}, text.classes),
    aside(text.aboutClasses),
    rows,
    more,
    el('h2', {}, text.ownAverage),
    aside(text.aboutPoints),
    ...points.elements,
  );
}
