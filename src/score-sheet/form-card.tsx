// A card of fields, which stays open until what they say has been taken.
import { signal as signalOf, type Signal } from '@preact/signals';
import type { ComponentProps, VNode } from 'preact';
import { showSheet, type Body, type Card } from '../shell/cards/show.tsx';
import { Button, Message } from '../shell/ui/controls.tsx';
import type { Say } from './device.ts';
import { orSay } from './sheet-worker.ts';
import { words } from './words.ts';

export interface FormCard {
  title: string;
  signal: AbortSignal;
  /** The main button's label. */
  yes: string;
  /** Is called once every field is valid. It gives something if it is done, and if not has told `say` why. */
  submit(say: Say): Promise<unknown> | unknown;
  /** More buttons. */
  others?: Body;
  onClose?(): void;
}

/** Says which field holds something that it may not, and goes there. */
function isFilledIn({ dialog }: Card, say: Say): boolean {
  const wrong = [...(dialog?.querySelectorAll('input') ?? [])].find(
    ({ validity }) => !validity.valid,
  );
  if (!wrong) return true;
  const { labels, type, min, max } = wrong;
  const label = labels?.[0]?.textContent ?? '';
  const whyNumber = type === 'number' && words.between(label, min, max);
  say(type === 'date' ? words.noDate : whyNumber || words.fillIn(label));
  wrong.focus();
  return false;
}

export function showForm({ yes, submit, others, ...options }: FormCard, body: Body): Card {
  const problem = signalOf('');
  const say: Say = (why) => void (problem.value = why);
  let isBusy = false;
  async function send(): Promise<void> {
    if (isBusy || !isFilledIn(card, say)) return;
    isBusy = true;
    try {
      if (await submit(say)) card.close();
    } finally {
      isBusy = false;
    }
  }
  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    orSay(send());
  }
  const form = { ...options, kind: 'score-sheet form', onKey, onInput: () => say('') };
  const card = showSheet(form, body, (own) => (
    <>
      <Message text={problem.value} />
      <div class="actions">
        {others?.(own)}
        <Button class="main" onClick={() => orSay(send())}>
          {yes}
        </Button>
      </div>
    </>
  ));
  return card;
}

type FieldProps = { label: string; text: Signal<string> } & Pick<
  ComponentProps<'input'>,
  'required' | 'placeholder' | 'maxLength' | 'min' | 'max' | 'step' | 'inputMode' | 'pattern'
>;

export const Field = ({
  label,
  text,
  type,
  ...rest
}: FieldProps & { type?: 'number' | 'date' }): VNode => (
  <label class="field">
    <span>{label}</span>
    <input
      {...({ type, ...rest } as ComponentProps<'input'>)}
      autocomplete="off"
      value={text}
      onInput={({ currentTarget }) => (text.value = currentTarget.value)}
    />
  </label>
);

/** A name has something besides spaces. */
export const NameField = ({ required = true, ...rest }: FieldProps): VNode => (
  <Field required={required} pattern={required ? '.*\\S.*' : undefined} maxLength={60} {...rest} />
);

export const NumberField = (props: FieldProps & { min: number; max: number }): VNode => (
  <Field type="number" inputMode="numeric" required {...props} />
);

export const DateField = (props: FieldProps): VNode => (
  <Field type="date" required min="1900-01-01" max="2199-12-31" {...props} />
);
