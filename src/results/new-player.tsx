// A new player gives a name, and answers one question, which sets their aid.
import { useSignal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isName } from '../../worker/players.ts';
import type { Aid } from '../../worker/sjoel/conditions.ts';
import { inLanguage } from '../shell/language/language.ts';
import { Button, Message } from '../shell/ui/controls.tsx';
import { notify } from '../shell/ui/notices.tsx';
import { players } from './device.ts';
import styles from './new-player.module.css';
import { LONGEST_NAME } from './roster.ts';

export const newPlayerWords = inLanguage(
  {
    title: 'New player',
    name: 'Name',
    kinds: { easy: 'Child', guided: 'Grown-up', free: 'Club player' },
    noName: 'Type a name first.',
    known: (name: string) => `${name} is on the list already. Give a second ${name} another name.`,
    which: (name: string) => `Is ${name} a child, a grown-up or a club player?`,
  },
  {
    title: 'Nieuwe speler',
    name: 'Naam',
    kinds: { easy: 'Kind', guided: 'Volwassene', free: 'Clubspeler' },
    noName: 'Typ eerst een naam.',
    known: (name) => `${name} staat er al bij. Geef een tweede ${name} een andere naam.`,
    which: (name) => `Is ${name} een kind, een volwassene of een clubspeler?`,
  },
);

interface Props {
  typed: Signal<string>;
  autofocus?: boolean;
  /** A player who is known already keeps their own aid. */
  onAdd(name: string, aid: Aid): void;
}

export function NewPlayer({ typed, autofocus, onAdd }: Props): VNode {
  const [field, problem] = [useRef<HTMLInputElement>(null), useSignal('')];
  const text = newPlayerWords;

  /** The field keeps the focus, for the next name. */
  function add(aid?: Aid): void {
    const name = typed.value.trim();
    const known = players.called(name)?.aid ?? aid;
    field.current?.focus();
    problem.value = isName(name) ? (known ? '' : text.which(name)) : text.noName;
    if (problem.value || !known) return;
    const namesake = players.called(name);
    if (namesake) notify(text.known(namesake.name));
    typed.value = '';
    onAdd(name, known);
  }

  return (
    <fieldset class={styles.form}>
      <legend>{text.title}</legend>
      <input
        ref={field}
        autofocus={autofocus}
        value={typed.value}
        maxLength={LONGEST_NAME}
        placeholder={text.name}
        aria-label={text.name}
        autocomplete="off"
        onInput={({ currentTarget }) => ([typed.value, problem.value] = [currentTarget.value, ''])}
        onKeyDown={({ key }) => key === 'Enter' && add()}
      />
      <div class="actions">
        {(['easy', 'guided', 'free'] as const).map((aid) => (
          <Button onClick={() => add(aid)}>{text.kinds[aid]}</Button>
        ))}
      </div>
      <Message text={problem.value} />
    </fieldset>
  );
}
