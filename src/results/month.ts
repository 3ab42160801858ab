// A daily game's calendar, a month at a time.
import { inLanguage } from '../shell/language/language.ts';
import { dayName } from '../shell/ui/calendar.ts';
import { button, el, fill, iconButton, setText } from '../shell/ui/dom.ts';
import type { Days } from './days.ts';
import { dayAfter } from './streak.ts';
import './month.css';

const words = inLanguage(
  { earlier: 'Earlier month', later: 'Later month' },
  { earlier: 'Vorige maand', later: 'Volgende maand' },
);

const firstOf = (date: string): string => `${date.slice(0, 8)}01`;
/** 0 is Monday. */
const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** The month of the day that was picked last, to come back to after its game. */
let picked: string | undefined;

export function monthView(days: Days, today: string, onPick: (date: string) => void): HTMLElement {
  // After a flight to the west, tomorrow may have a result already.
  const last = [today, ...days.keys()].toSorted().at(-1) ?? today;
  let month = picked ?? firstOf(today);
  picked = undefined;
  const title = el('h2', { 'aria-live': 'polite' });
  const grid = el('div', { class: 'days' });
  const turn = (to: string): void => {
    if (to <= last) month = firstOf(to);
    show();
  };
  const earlier = iconButton(words.earlier, 'M14 6l-6 6 6 6', () => turn(dayAfter(month, -1)));
  const later = iconButton(words.later, 'M10 6l6 6-6 6', () => turn(firstOf(dayAfter(month, 31))));

  function cell(date: string): HTMLElement {
    const result = days.get(date);
    const number = String(Number(date.slice(8)));
    if (date > today && !result) return el('span', { class: 'to-come' }, number);
    const pick = (): void => {
      picked = month;
      onPick(date);
    };
    const element = button(el('small', {}, number), pick, {
      class: result && (result.onTime ? 'on-time' : 'late'),
      'aria-current': date === today && 'date',
    });
    const rest = ` ${dayName(date, { month: 'short', year: 'numeric' })}${result ? ', score ' : ''}`;
    element.append(
      el('span', { class: 'unseen' }, rest),
      result ? el('b', {}, String(result.score)) : '',
    );
    return element;
  }

  function show(): void {
    const monday = dayAfter(month, -weekdayOf(month));
    const dates = Array.from({ length: 42 }, (_, day) => dayAfter(monday, day));
    setText(title, dayName(month, { month: 'long', year: 'numeric' }));
    later.setAttribute('aria-disabled', String(month === firstOf(last)));
    fill(
      grid,
      ...dates
        .slice(0, 7)
        .map((date) => el('i', { 'aria-hidden': 'true' }, dayName(date, { weekday: 'narrow' }))),
      ...dates.map((date) => (firstOf(date) === month ? cell(date) : date < month && el('span'))),
    );
  }

  show();
  return el(
    'section',
    { class: 'month' },
    el('header', { 'data-repeats': true }, earlier, title, later),
    grid,
  );
}
