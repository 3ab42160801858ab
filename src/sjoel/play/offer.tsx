import { Button } from '../../shell/ui/controls.tsx';
import { mount } from '../../shell/ui/mount.ts';

interface Offer {
  name: string;
  text: string;
  /** Whether it is read out as it comes. */
  isNews?: boolean;
  /** Each is a label, and what it does. */
  answers: [string, () => void][];
}

/** It stands beside the board and stops nothing, so that a stroke under way cannot answer it. Gives what takes it away. */
export const showOffer = (
  stage: HTMLElement,
  { name, text, isNews, answers }: Offer,
  signal: AbortSignal,
): (() => void) =>
  mount(
    <div class="offer" role="group" aria-label={name}>
      <p role={isNews ? 'alert' : undefined}>{text}</p>
      {answers.map(([label, answer]) => (
        <Button onClick={answer}>{label}</Button>
      ))}
    </div>,
    stage,
    signal,
  );
