// The controls that every screen shares.
import type { ComponentProps, VNode } from 'preact';
import type { Switch } from '../app/contract.ts';
import { words } from '../language/words.ts';

export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';
export const WAY_BACK_ICON = 'M19 12H5M11 6l-6 6 6 6';

type ButtonProps = ComponentProps<'button'>;

/** The `main` one is what its card expects, and has the focus. */
export const Button = ({ main, ...rest }: ButtonProps & { main?: boolean }): VNode => (
  <button type="button" class={main ? 'main' : undefined} autofocus={main} {...rest} />
);

type IconProps = ButtonProps & { label: string; path: string };

/** `path` is drawn as a line, in a 24 × 24 box. */
export const IconButton = ({ label, path, ...rest }: IconProps): VNode => (
  <button type="button" class="icon" aria-label={label} title={label} {...rest}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  </button>
);

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChoose(value: Value): void;
}

/** A drop-down over values of any kind. Its label is only spoken. */
export const Select = <Value,>({ label, options, value, onChoose }: ChoiceProps<Value>): VNode => (
  <select
    aria-label={label}
    onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex][0])}
  >
    {options.map(([each, text]) => (
      <option key={text} selected={each === value}>
        {text}
      </option>
    ))}
  </select>
);

/** The same under its label. */
export const Choice = <Value,>(props: ChoiceProps<Value>): VNode => (
  <label class="field">
    <span>{props.label}</span>
    <Select {...props} />
  </label>
);

export const SwitchRow = ({ label, hint, get, set }: Switch): VNode => (
  <label class="row">
    <span>
      <strong>{label}</strong> <small>{hint}</small>
    </span>
    <input
      type="checkbox"
      role="switch"
      checked={get()}
      onChange={({ currentTarget }) => set(currentTarget.checked)}
    />
  </label>
);

/** Every page has the same way back, in the same corner. */
export const WayBack = ({
  home,
  label = words.toTitle,
}: {
  home: string;
  label?: string;
}): VNode => (
  <IconButton
    class="icon way-back"
    label={label}
    path={WAY_BACK_ICON}
    onClick={() => (location.hash = home)}
  />
);

/** What is wrong, if anything is. */
export const Message = ({ text }: { text: string | false }): VNode => (
  <p class="message" role="alert" hidden={!text}>
    {text}
  </p>
);
