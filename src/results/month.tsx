// A daily game's calendar, a month at a time.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { inLanguage } from '../shell/language/language.ts';
import { dayName } from '../shell/ui/calendar.ts';
import { Button, IconButton } from '../shell/ui/controls.tsx';
import type { DayResult, Days } from './days.ts';
import { medalNames, Stars, type Medal } from './medal.tsx';
import { dayAfter } from './streak.ts';
import { weekdayOf } from './weekday.ts';
import './month.css';

const words = inLanguage(
  { earlier: 'Earlier month', later: 'Later month' },
  { earlier: 'Vorige maand', later: 'Volgende maand' },
);

const firstOf = (date: string): string => `${date.slice(0, 8)}01`;

/** The month of the day that was picked last, to come back to after its game. */
let picked: string | undefined;

interface Props {
  days: Days;
  today: string;
  /** Another day than today that the page shows. */
  chosen: string | null;
  medalOf?(date: string, result: DayResult): Medal | null;
  onPick(date: string): void;
}

export function Month({ days, today, chosen, medalOf, onPick }: Props): VNode {
  // After a flight to the west, tomorrow may have a result already.
  const last = [today, ...days.keys()].toSorted().at(-1) ?? today;
  const shown = useSignal(chosen ? firstOf(chosen) : (picked ?? firstOf(today)));
  useLayoutEffect(() => void (picked = undefined), []);
  const month = shown.value;
  const turnTo = (date: string): unknown => firstOf(date) <= last && (shown.value = firstOf(date));
  const dates = Array.from({ length: 42 }, (_, day) => dayAfter(month, day - weekdayOf(month)));

  function cell(date: string): VNode | false {
    if (firstOf(date) !== month) return date < month && <span />;
    const [result, number] = [days.get(date), Number(date.slice(8))];
    if (date > today && !result) return <span class="to-come">{number}</span>;
    const pick = (): void => {
      picked = month;
      onPick(date);
    };
    const medal = result && medalOf?.(date, result);
    const kind = result && `${result.onTime ? 'on-time' : 'late'}${medal ? ` medal ${medal}` : ''}`;
    const rest = ` ${dayName(date, { month: 'short', year: 'numeric' })}${result ? ', score ' : ''}`;
    return (
      <Button
        class={date === chosen ? `${kind ?? ''} chosen` : kind}
        aria-current={date === today ? 'date' : undefined}
        onClick={pick}
      >
        <small>{number}</small>
        <span class="unseen">{rest}</span>
        {result && <b>{result.score}</b>}
        {medal && <span class="unseen">{`, ${medalNames[medal]}`}</span>}
        {medal && <Stars medal={medal} />}
      </Button>
    );
  }

  return (
    <section class="month">
      <header data-repeats>
        <IconButton
          label={words.earlier}
          path="M14 6l-6 6 6 6"
          onClick={() => turnTo(dayAfter(month, -1))}
        />
        <h2 aria-live="polite">{dayName(month, { month: 'long', year: 'numeric' })}</h2>
        <IconButton
          label={words.later}
          path="M10 6l6 6-6 6"
          aria-disabled={month === firstOf(last)}
          onClick={() => turnTo(dayAfter(month, 31))}
        />
      </header>
      <div class="days">
        {dates.slice(0, 7).map((date) => (
          <i aria-hidden="true">{dayName(date, { weekday: 'narrow' })}</i>
        ))}
        {dates.map(cell)}
      </div>
    </section>
  );
}
