import type { VNode } from 'preact';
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

export const Field = (props: { label: string; children: VNode }): VNode => (
  <label class="field">
    <span>{props.label}</span>
    {props.children}
  </label>
);

/** It keeps its own text, and gives undefined while that is no number in its range. */
export const NumberField = (props: {
  label: string;
  min: number;
  max: number;
  first?: number;
  onType(value?: number): void;
}): VNode => (
  <Field label={props.label}>
    <input
      type="number"
      inputMode="numeric"
      required
      min={props.min}
      max={props.max}
      defaultValue={props.first}
      onInput={({ currentTarget: { validity, valueAsNumber } }) =>
        props.onType(validity.valid ? valueAsNumber : undefined)
      }
    />
  </Field>
);

/** The options of a list, after “Choose” while nothing is chosen. */
export const optionsOf = <Value extends string>(
  names: Partial<Record<Value, string>>,
  chosen: Value | undefined,
): [Value | undefined, string][] => [
  ...(chosen ? [] : [[undefined, text.choose] as [undefined, string]]),
  ...(Object.entries(names) as [Value, string][]),
];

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
