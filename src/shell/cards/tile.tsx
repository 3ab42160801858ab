import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import pictures from '../ui/pictures.svg';
import './tile.css';

interface Props {
  name: string;
  /** A view in pictures.svg. */
  picture: string;
  /** An address, or what a tap does. */
  go: string | (() => void);
  /** How things stand there. */
  state?: string;
  /** It draws the eye. */
  isDue?: boolean;
}

/** The first paint does not wait for a picture. */
const hasPainted = signal(false);

const afterPaint = (): void =>
  void requestAnimationFrame(() => requestAnimationFrame(() => (hasPainted.value = true)));

export function Tile({ name, picture, go, state, isDue }: Props): VNode {
  const id = useId();
  // The control lies over the tile, so that its spoken name does not change with the state.
  const spoken = { 'aria-label': name, 'aria-describedby': id };
  return (
    <div class="tile" ref={afterPaint}>
      <span>{hasPainted.value && <img alt="" src={`${pictures}#${picture}`} />}</span>
      <strong aria-hidden="true">{name}</strong>
      <small id={id} class={isDue ? 'due' : undefined}>
        {state}
      </small>
      {typeof go === 'string' ? (
        <a {...spoken} href={go} />
      ) : (
        <button type="button" {...spoken} onClick={go} />
      )}
    </div>
  );
}
