import { Button } from '../ui/controls.tsx';
import { showCard } from './show.tsx';

interface Question {
  title: string;
  text: string;
  /** What would be lost. */
  what?: string;
  yes: string;
  no: string;
}

/** Asks before something is lost. No is the default. */
export function ask(
  { title, text, what, yes, no }: Question,
  onYes: () => void,
  signal: AbortSignal,
  onNo?: () => void,
): void {
  let answer = onNo;
  const agree = (): void => {
    answer = onYes;
    card.close();
  };
  const options = { title, kind: 'question', signal, dismissible: true, onClose: () => answer?.() };
  const card = showCard(options, ({ close }) => (
    <>
      <p>{text}</p>
      {what && <strong>{what}</strong>}
      <div class="actions">
        <Button main onClick={close} children={no} />
        <Button onClick={agree}>{yes}</Button>
      </div>
    </>
  ));
}
