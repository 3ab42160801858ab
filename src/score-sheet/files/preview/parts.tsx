import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Remark } from '../../../../worker/score-sheet/files/account.ts';
import type { Preview } from '../../../../worker/score-sheet/files/preview.ts';
import { worded } from '../../../../worker/wording.ts';
import { fileWords as text } from '../words.ts';
import type { PreviewState } from './state.ts';

export interface Props {
  state: PreviewState;
  preview: Preview;
}

export const sentenceOf = ({ sheet, why }: Remark, { sheets }: Preview): string =>
  (sheets.length > 1 ? `${text.sheet(sheets[sheet].name)}: ` : '') + worded(text.refusals, why);

let fieldCount = 0;

export function Field(props: { label: string; children(id: string): ComponentChildren }): VNode {
  // Preact's own ids start anew in each card.
  const [id] = useState(() => `preview-field-${++fieldCount}`);
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children(id)}
    </div>
  );
}

/** It keeps its own text, and gives undefined while that is no number in its range. */
export const NumberField = (props: {
  label: string;
  min: number;
  max: number;
  onType(value?: number): void;
}): VNode => (
  <Field label={props.label}>
    {(id) => (
      <input
        id={id}
        type="number"
        inputMode="numeric"
        required
        min={props.min}
        max={props.max}
        onInput={({ currentTarget: { validity, valueAsNumber } }) =>
          props.onType(validity.valid ? valueAsNumber : undefined)
        }
      />
    )}
  </Field>
);

export function Choice<Value extends string>(props: {
  label: string;
  /** The empty value stands for no choice yet. */
  options: Partial<Record<Value | '', string>>;
  value?: Value;
  onChoose(value: Value): void;
}): VNode {
  return (
    <Field label={props.label}>
      {(id) => (
        <select
          id={id}
          value={props.value ?? ''}
          onChange={({ currentTarget }) => props.onChoose(currentTarget.value as Value)}
        >
          {Object.entries(props.options).map(([value, label]) => (
            <option key={value} value={value} disabled={value === ''}>
              {label as string}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export const Switch = (props: {
  label: string;
  hint?: string;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}): VNode => (
  <label class="row">
    <span>
      <strong>{props.label}</strong> <small>{props.hint}</small>
    </span>
    <input
      type="checkbox"
      role="switch"
      checked={props.isOn}
      onChange={({ currentTarget }) => props.onSwitch(currentTarget.checked)}
    />
  </label>
);

/** Steps back and on. A button at its end keeps the focus. */
export const Steps = (props: {
  labels: string[];
  at: number;
  count: number;
  where: string;
  onStep(to: number): void;
}): VNode => {
  const step = (label: string, to: number): VNode => (
    <button
      type="button"
      aria-disabled={to < 0 || to >= props.count}
      onClick={() => to >= 0 && to < props.count && props.onStep(to)}
    >
      {label}
    </button>
  );
  return (
    <div class="pager" data-repeats>
      {step(props.labels[0], props.at - 1)}
      <p class="aside">{props.where}</p>
      {step(props.labels[1], props.at + 1)}
    </div>
  );
};
