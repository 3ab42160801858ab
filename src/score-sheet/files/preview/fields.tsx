// What a file lacks: its dates, its name and its format, and whom a name means.
import type { VNode } from 'preact';
import { MOST_GAMES } from '../../../../worker/score-sheet/files/terms.ts';
import { Choice } from '../../../shell/ui/controls.tsx';
import { WhoIs } from '../../who-is.tsx';
import { words } from '../../words.ts';
import { fileWords as text } from '../words.ts';
import { Field, NumberField, optionsOf, type Props } from './parts.tsx';

export function NameQuestions({ state, preview }: Props): VNode {
  const { people = {} } = state.answers.value;
  return (
    <>
      {preview.names.map(({ name, close }) => (
        <WhoIs
          key={name}
          name={name}
          close={close}
          answer={Object.hasOwn(people, name) ? people[name] : undefined}
          onAnswer={(id) => state.answer({ people: { ...people, [name]: id } })}
        />
      ))}
    </>
  );
}

/** A date that is being typed is left alone, so that a late reading never undoes it. */
export function Fields({ state, preview }: Props): VNode {
  const answers = state.answers.value;
  const [order, format] = [
    answers.order ?? preview.order ?? undefined,
    answers.format ?? preview.format,
  ];
  return (
    <div class="fields">
      {preview.order && (
        <Choice
          label={text.order}
          options={optionsOf({ dayFirst: text.dayFirst, monthFirst: text.monthFirst }, order)}
          value={order}
          onChoose={(chosen) => state.answer({ order: chosen }, true)}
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
      {preview.spans.map(({ id, heading }) => (
        <NumberField
          key={id}
          label={text.gamesUnder(heading)}
          min={1}
          max={MOST_GAMES}
          first={answers.games?.[id]}
          onType={(games) => games && state.tellGames(id, games)}
        />
      ))}
      {preview.evenings.map(({ id: evening, label, date }) => (
        <Field key={evening} label={label ? text.dateOf(label) : words.date}>
          <input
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
        </Field>
      ))}
      {preview.name !== undefined && (
        <Field label={text.eventName}>
          <input
            value={answers.name ?? preview.name}
            placeholder={text.noEvent}
            maxLength={60}
            autocomplete="off"
            onInput={({ currentTarget }) => state.answer({ name: currentTarget.value })}
          />
        </Field>
      )}
      {preview.format && (
        <Choice
          label={words.format}
          options={optionsOf(words.formats, format)}
          value={format}
          onChoose={(chosen) => state.answer({ format: chosen })}
        />
      )}
    </div>
  );
}
