// What the organiser can say of a file: what it lacks, and what each column holds.
import type { Column } from '../../../worker/score-sheet/files/headings.ts';
import type { Answers, Preview, ReadColumn } from '../../../worker/score-sheet/files/preview.ts';
import { switchRow } from '../../shell/cards/sheets.ts';
import { el, fill } from '../../shell/ui/dom.ts';
import { choice } from '../../shell/ui/fields.ts';
import { formatChoice } from '../form-card.ts';
import { aside, dateInput, field, fields, nameInput } from '../parts.ts';
import { words } from '../words.ts';
import { fileWords as text } from './words.ts';

/** As a spreadsheet has them: A to Z, and then AA. */
const letters = (place: number): string =>
  (place >= 26 ? letters(Math.floor(place / 26) - 1) : '') + String.fromCharCode(65 + (place % 26));

/** Each field is made once, so that it keeps the focus while the preview changes around it. */
export function questions(
  answers: Answers,
  onAnswer: () => void,
): {
  asked: HTMLElement;
  columns: HTMLElement;
  date: HTMLInputElement;
  show(preview: Preview): void;
} {
  const answer = (more: Partial<Answers>): void => {
    Object.assign(answers, more);
    onAnswer();
  };
  const [date, name] = [dateInput(''), nameInput('', false)];
  date.addEventListener('input', () =>
    answer({ date: date.validity.valid ? date.value : undefined }),
  );
  name.addEventListener('input', () => answer({ name: name.value.trim() }));
  name.placeholder = text.noEvent;
  const format = formatChoice('classic', (chosen) => answer({ format: chosen }));
  const orders = [
    [undefined, text.choose],
    ['dayFirst', text.dayFirst],
    ['monthFirst', text.monthFirst],
  ] as const;
  const asks = {
    date: field(words.date, date),
    name: field(text.eventName, name),
    format: field(words.format, format),
    order: field(
      text.order,
      choice<Answers['order']>(text.order, orders, undefined, (order) => answer({ order })),
    ),
  };
  const [sheets, list] = [el('div', { class: 'result' }), el('div', { class: 'fields roles' })];
  const roles: [Column | null, string][] = [
    [null, text.unused],
    ...(Object.entries(text.roles) as [Column, string][]),
  ];
  const selects = new Map<string, { element: HTMLElement; select: HTMLSelectElement }>();

  function roleField({ id, place, heading, sample, role }: ReadColumn): HTMLElement {
    const label = heading || text.column(letters(place));
    const told = (chosen: Column | null): void =>
      answer({ roles: { ...answers.roles, [id]: chosen } });
    const select = selects.get(id)?.select ?? choice(label, roles, role, told);
    const element = selects.get(id)?.element ?? el('div', {}, field(label, select), aside(sample));
    selects.set(id, { element, select });
    select.selectedIndex = roles.findIndex(([each]) => each === role);
    return element;
  }

  function sheetSwitch(sheet: string): HTMLElement {
    const others = (): string[] => answers.skipped?.filter((each) => each !== sheet) ?? [];
    const set = (on: boolean): void => answer({ skipped: on ? others() : [...others(), sheet] });
    return switchRow({ label: text.sheet(sheet), hint: '', get: () => true, set });
  }

  return {
    date,
    asked: el('div', { class: 'result' }, fields(...Object.values(asks)), sheets),
    columns: list,
    show(preview) {
      for (const each of ['date', 'name', 'format'] as const)
        asks[each].hidden = preview[each] === undefined;
      asks.order.hidden = !preview.asksOrder;
      if (document.activeElement !== date) date.value = preview.date ?? '';
      if (document.activeElement !== name) name.value = preview.name ?? '';
      format.selectedIndex = Object.keys(words.formats).indexOf(preview.format ?? 'classic');
      if (!sheets.hasChildNodes()) fill(sheets, ...preview.sheets.map(sheetSwitch));
      const shown = preview.columns.map(roleField);
      if (
        shown.length !== list.children.length ||
        shown.some((each, at) => each !== list.children[at])
      )
        fill(list, ...shown);
    },
  };
}
