// Asks how many games the totals in a column are of.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { MOST_GAMES } from '../../../../worker/score-sheet/files/terms.ts';
import { fileWords as text } from '../words.ts';
import { NumberField } from './parts.tsx';
import styles from './preview.module.css';

/** It waits for its button, since the 1 of 10 is an answer too. */
export function GamesForm({ onAnswer }: { onAnswer(games: number): void }): VNode {
  const games = useSignal<number | undefined>(undefined);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (games.value) onAnswer(games.value);
  };
  return (
    <form class={styles.games} onSubmit={onSubmit}>
      <NumberField
        label={text.howMany}
        min={1}
        max={MOST_GAMES}
        onType={(typed) => (games.value = typed)}
      />
      <button type="submit">{text.useNumber}</button>
    </form>
  );
}
