// The cards on which an event and its final are planned.
import type { SetUp } from '../../../worker/score-sheet/event/edits.ts';
import type { MOST_PLANNED, Plan } from '../../../worker/score-sheet/event/event.ts';
import type { EventView } from '../../../worker/score-sheet/event/view.ts';
import type { Club } from '../../../worker/score-sheet/season/club.ts';
import { ask } from '../../shell/cards/question.tsx';
import { today } from '../../shell/ui/calendar.ts';
import { button, el, type Child } from '../../shell/ui/dom.ts';
import { orSay } from '../clerk.ts';
import { attempt, routeOf, SHEET } from '../desk.ts';
import { isFilledIn, openForm, type Say } from '../form-card.ts';
import { aside, choiceField, dateInput, field, fields, nameInput, numberInput } from '../parts.ts';
import { words } from '../words.ts';
import { switchRow } from '../elements.ts';
import { eventWords as text } from './words.ts';

/** Its type holds it equal to the worker's limit. */
const MOST: typeof MOST_PLANNED = 100;

/** `read` gives the plan that the fields hold, or says what is wrong with them. */
function planFields(
  plan: SetUp,
  view?: EventView,
): { elements: Child[]; read(say: Say): SetUp | null } {
  let { format, ties, inSeason } = plan;
  // A day of loose games may stay without a name.
  const [name, date] = [nameInput(plan.name, view?.plan.name !== ''), dateInput(plan.date)];
  const [games, boards] = [plan.games, plan.boards].map((count) =>
    numberInput(count || '', 0, MOST, false),
  );
  games.placeholder = text.anyNumber;
  boards.placeholder = text.noRota;
  const classes = el('input', {
    value: plan.classes.join(', '),
    placeholder: text.classesLike,
    maxlength: 200,
  });
  const formats = Object.entries(words.formats) as [Plan['format'], string][];
  const tieRules = (['shared', 'highest'] as const).map(
    (each) => [each, text.tieRules[each]] as const,
  );
  const elements = [
    fields(
      field(text.name, name),
      field(words.date, date),
      choiceField(words.format, formats, format, (chosen) => (format = chosen)),
      field(text.gamesEach, games),
      field(text.boards, boards),
      field(text.classes, classes),
      choiceField(text.ties, tieRules, ties, (chosen) => (ties = chosen)),
    ),
    switchRow({
      label: text.inSeason.label,
      hint: view?.isPartlyInSeason ? text.partlyInSeason : text.inSeason.hint,
      get: () => inSeason,
      set: (on) => void (inSeason = on),
    }),
  ];
  function read(say: Say): SetUp | null {
    if (!isFilledIn([name, date, games, boards], say)) return null;
    const counts = { games: Number(games.value), boards: Number(boards.value) };
    if (counts.boards > 0 && counts.games === 0) {
      say(text.rotaNeedsGames);
      return null;
    }
    const named = classes.value.split(/[,;]/).map((each) => each.trim());
    const rest = { format, ties, inSeason, classes: [...new Set(named)].filter(Boolean) };
    return { name: name.value.trim(), date: date.value, ...counts, ...rest };
  }
  return { elements, read };
}

/** A club plays much the same each week, so it starts from the last. */
export function showNewEvent(last: Plan | null, club: Club, signal: AbortSignal): void {
  const usual: SetUp = {
    name: '',
    date: '',
    format: 'classic',
    games: 5,
    boards: 0,
    classes: [],
    ties: 'shared',
    inSeason: true,
  };
  const classes =
    club.classes.length > 0 ? club.classes.map(({ name }) => name) : (last ?? usual).classes;
  const { elements, read } = planFields({ ...(last ?? usual), date: today(), classes });
  async function submit(say: Say): Promise<unknown> {
    const plan = read(say);
    const made =
      plan && (await attempt({ kind: 'create', plan }, `${words.newEvent}: ${plan.name}`, say));
    if (made) location.hash = routeOf(made.key);
    return made;
  }
  openForm({ title: words.newEvent, signal, yes: text.create, submit }, ...elements);
}

function askToRemove(
  title: string,
  what: string,
  remove: () => Promise<unknown>,
  signal: AbortSignal,
): void {
  ask({ title, text: what, yes: words.removeYes, no: text.keep }, () => orSay(remove()), signal);
}

export function showSetUp(key: string, view: EventView, signal: AbortSignal): void {
  const { elements, read } = planFields(view.plan, view);
  async function submit(say: Say): Promise<unknown> {
    const next = read(say);
    return (
      next && attempt({ kind: 'edit', key, edit: { kind: 'plan', plan: next } }, text.setUp, say)
    );
  }
  const discard = async (): Promise<void> => {
    if (await attempt({ kind: 'discard', key }, text.discard)) location.hash = SHEET;
  };
  const others = [
    button(text.discard, () =>
      askToRemove(text.discardQuestion, text.discardWhat, discard, signal),
    ),
  ];
  openForm({ title: text.setUp, signal, yes: text.save, submit, others }, ...elements);
}

export function showFinal(
  key: string,
  view: EventView,
  onDrawn: () => void,
  signal: AbortSignal,
): void {
  const { plan, open, main } = view;
  const was = plan.final ?? {
    size: Math.min(4, Math.max(main.rows.length, 1)),
    games: 1,
    byClass: false,
  };
  let { byClass } = was;
  const [size, games] = [numberInput(was.size, 1, MOST), numberInput(was.games, 1, MOST)];
  const draw = (final: Plan['final'], label: string, say?: Say): Promise<unknown> =>
    attempt({ kind: 'edit', key, edit: { kind: 'final', final } }, label, say);
  async function submit(say: Say): Promise<unknown> {
    if (!isFilledIn([size, games], say)) return null;
    const made = await draw(
      { size: Number(size.value), games: Number(games.value), byClass },
      text.draw,
      say,
    );
    if (made) onDrawn();
    return made;
  }
  const drop = (): Promise<void> => draw(null, text.dropFinal).then(card.close);
  const others = [
    plan.final &&
      button(text.dropFinal, () => askToRemove(text.dropQuestion, text.dropWhat, drop, signal)),
  ];
  const card = openForm(
    { title: text.final, signal, yes: plan.final ? text.drawAgain : text.draw, submit, others },
    open > 0 && el('p', { class: 'message' }, text.stillOpen(open)),
    fields(field(text.finalists, size), field(text.gamesEach, games)),
    plan.classes.length > 0 &&
      switchRow({ ...text.byClass, get: () => byClass, set: (on) => void (byClass = on) }),
    aside(text.aboutFinal),
  );
}
