// The card on which an event is planned, when it is new and afterwards.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { ClubRules } from '../../../worker/score-sheet/club/club.ts';
import { planLike } from '../../../worker/score-sheet/club/next.ts';
import { FORMS, type Form } from '../../../worker/score-sheet/event/forms.ts';
import { MOST_ENTRANTS, MOST_PLANNED } from '../../../worker/score-sheet/event/plan.ts';
import type { Plan } from '../../../worker/score-sheet/event/plan.ts';
import { today } from '../../shell/ui/calendar.ts';
import { Button, Choice, SwitchRow } from '../../shell/ui/controls.tsx';
import { attempt, type Say } from '../device.ts';
import { DateField, Field, NameField, NumberField, showForm } from '../form-card.tsx';
import { CLUB_PAGE, routeOf } from '../routes.ts';
import { words } from '../words.ts';
import { Choices } from './choices.ts';
import { askToRemove, edit, type AtDesk } from './desk.ts';
import { eventWords as text } from './words.ts';
import './cards.css';

const MOST_IN_A_TEAM = 20;

function Forms({ choices }: { choices: Choices }): VNode {
  const group = useId();
  return (
    <fieldset class="forms">
      <legend>{text.kind}</legend>
      {(Object.keys(FORMS) as Form[]).map((form) => (
        <label key={form}>
          <input
            type="radio"
            name={group}
            aria-label={text.forms[form][0]}
            aria-describedby={`${group}-${form}`}
            checked={choices.form.value === form}
            onChange={() => choices.choose(form)}
          />
          <span>
            <strong>{text.forms[form][0]}</strong>
            <small id={`${group}-${form}`}>{text.forms[form][1]}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

const count = (label: string, field: Signal<string>, min: number, max = MOST_PLANNED): VNode => (
  <NumberField label={label} text={field} min={min} max={max} />
);

/** It may stay empty, and `none` says what that means. */
const anyCount = (label: string, field: Signal<string>, none: string): VNode => (
  <NumberField
    label={label}
    text={field}
    min={0}
    max={MOST_PLANNED}
    required={false}
    placeholder={none}
  />
);

function Numbers({ choices: { form, numbers, common } }: { choices: Choices }): VNode {
  const is = (one: Form): boolean => form.value === one;
  return (
    <div class="fields">
      {is('championship') && count(text.poolSize, numbers.poolSize, 2, MOST_ENTRANTS)}
      {is('teams') && count(text.teamSize, numbers.teamSize, 2, MOST_IN_A_TEAM)}
      {is('totals') && count(text.span, numbers.span, 2)}
      {is('placePoints') && <Field label={text.points} text={numbers.points} required />}
      {is('championship')
        ? count(text.gamesEach, numbers.games, 1)
        : anyCount(is('totals') ? text.totalsEach : text.gamesEach, numbers.games, text.anyNumber)}
      {is('championship') && count(text.dropped, numbers.dropped, 0)}
      {is('championship') && count(text.finalGames, numbers.finalGames, 1)}
      {anyCount(text.boards, common.boards, text.noRota)}
      <Field
        label={text.classes}
        text={common.classes}
        placeholder={text.classesLike}
        maxLength={200}
      />
    </div>
  );
}

function More({ choices: { form, numbers, common } }: { choices: Choices }): VNode {
  const { format, ties, inSeason } = common;
  // What changes how the scores count is not carried over unseen.
  const [isOpen, setOpen] = useState(
    !inSeason.value ||
      format.value !== 'classic' ||
      ties.value !== 'shared' ||
      (form.value !== 'championship' && numbers.dropped.value !== '0'),
  );
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{text.more}</summary>
      <div class="fields">
        <Choice
          label={words.format}
          options={Object.entries(words.formats) as [Plan['format'], string][]}
          value={format.value}
          onChoose={(chosen) => (format.value = chosen)}
        />
        <Choice
          label={text.ties}
          options={Object.entries(text.tieRules) as [Plan['ties'], string][]}
          value={ties.value}
          onChoose={(chosen) => (ties.value = chosen)}
        />
        {form.value !== 'championship' && anyCount(text.dropped, numbers.dropped, '0')}
      </div>
      <SwitchRow
        {...text.inSeason}
        get={() => inSeason.value}
        set={(on) => void (inSeason.value = on)}
      />
    </details>
  );
}

const PlanFields = ({ choices, needsName }: { choices: Choices; needsName: boolean }): VNode => (
  <>
    <div class="fields">
      <NameField label={text.name} text={choices.common.name} required={needsName} />
      <DateField label={words.date} text={choices.common.date} />
    </div>
    <Forms choices={choices} />
    <Numbers choices={choices} />
    <More choices={choices} />
  </>
);

export function showNewEvent(last: Plan | null, rules: ClubRules, signal: AbortSignal): void {
  const choices = new Choices(planLike(last, rules, today()));
  async function submit(say: Say): Promise<unknown> {
    const plan = choices.plan();
    if (typeof plan === 'string') return say(plan);
    const made = await attempt({ kind: 'create', plan }, `${words.newEvent}: ${plan.name}`, say);
    if (made) location.hash = routeOf(made.key);
    return made;
  }
  showForm({ title: words.newEvent, signal, yes: text.create, submit }, () => (
    <PlanFields choices={choices} needsName />
  ));
}

export function showSetUp({ desk, event }: AtDesk): void {
  const choices = new Choices(event.plan);
  function submit(say: Say): unknown {
    choices.follow((desk.event.peek() ?? event).plan);
    const plan = choices.plan();
    return typeof plan === 'string'
      ? say(plan)
      : edit(desk, { kind: 'plan', plan }, text.setUp, say);
  }
  async function remove(): Promise<void> {
    if (await edit(desk, { kind: 'remove', isRemoved: true }, text.discard))
      location.hash = CLUB_PAGE;
  }
  const others = (): VNode => (
    <Button onClick={() => askToRemove(desk, text.discarding, remove)}>{text.discard}</Button>
  );
  showForm({ title: text.setUp, signal: desk.signal, yes: text.save, submit, others }, () => (
    // A day of games from a file may stay without a name.
    <PlanFields choices={choices} needsName={event.plan.name !== ''} />
  ));
}
