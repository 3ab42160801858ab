// What a file lacks: its dates, its name and its format.
import type { VNode } from 'preact';
import type { DateOrder } from '../../../../worker/score-sheet/files/date-order.ts';
import type { Format } from '../../../../worker/score-sheet/formats.ts';
import { words } from '../../words.ts';
import { fileWords as text } from '../words.ts';
import { Choice, Field, NumberField, type Props } from './parts.tsx';

/** A date that is being typed is left alone, so that a late reading never undoes it. */
export function Fields({ state, preview }: Props): VNode {
  const answers = state.answers.value;
  return (
    <div class="fields">
      {preview.order !== undefined && (
        <Choice<DateOrder>
          label={text.order}
          options={{ '': text.choose, dayFirst: text.dayFirst, monthFirst: text.monthFirst }}
          value={answers.order ?? preview.order ?? undefined}
          onChoose={(order) => state.answer({ order }, true)}
        />
      )}
      {preview.asksYear && (
        <NumberField
          label={text.year}
          min={1900}
          max={2198}
          onType={(year) => state.answer({ year }, true)}
        />
      )}
      {preview.evenings.map(({ id: evening, label, date }) => (
        <Field key={evening} label={label ? text.dateOf(label) : words.date}>
          {(id) => (
            <input
              id={id}
              type="date"
              required
              min="1900-01-01"
              max="2199-12-31"
              ref={(input) => {
                if (input && input !== document.activeElement && !answers.dates?.[evening])
                  input.value = date ?? '';
              }}
              onInput={({ currentTarget: { validity, value } }) =>
                state.answer({
                  dates: { ...answers.dates, [evening]: validity.valid ? value : '' },
                })
              }
            />
          )}
        </Field>
      ))}
      {preview.name !== undefined && (
        <Field label={text.eventName}>
          {(id) => (
            <input
              id={id}
              value={answers.name ?? preview.name}
              placeholder={text.noEvent}
              maxLength={60}
              autocomplete="off"
              onInput={({ currentTarget }) => state.answer({ name: currentTarget.value })}
            />
          )}
        </Field>
      )}
      {preview.format && (
        <Choice<Format>
          label={words.format}
          options={words.formats}
          value={answers.format ?? preview.format}
          onChoose={(format) => state.answer({ format })}
        />
      )}
    </div>
  );
}
