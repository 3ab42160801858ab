import { render } from 'preact';
import { Button } from '../../shell/ui/controls.tsx';

interface Offer {
  name: string;
  text: string;
  /** Whether it is read out as it comes. */
  isNews?: boolean;
  /** Each is a label, and what it does. */
  answers: [string, () => void][];
}

/** It stands beside the board and stops nothing, so that a stroke under way cannot answer it. Gives what takes it away. */
export function showOffer(
  stage: HTMLElement,
  { name, text, isNews, answers }: Offer,
  signal: AbortSignal,
): () => void {
  const offer = stage.appendChild(document.createElement('div'));
  Object.assign(offer, { className: 'offer', role: 'group', ariaLabel: name });
  const buttons = answers.map(([label, answer]) => <Button onClick={answer}>{label}</Button>);
  render([<p role={isNews ? 'alert' : undefined}>{text}</p>, buttons], offer);
  const close = (): void => offer.remove();
  signal.addEventListener('abort', close);
  return close;
}
