import { words } from '../language/words.ts';
import type { Clash } from '../play/play.ts';
import { Button } from '../ui/controls.tsx';
import { showCard } from './show.tsx';

/** No button has the focus: a key that was meant for the game must not choose. */
export function showTwoWindowsCard(
  clash: Clash,
  keepThis: () => void,
  takeOther: () => void,
  signal: AbortSignal,
): void {
  const keep = (): void => {
    card.close();
    keepThis();
  };
  const { why, mine, theirs } = words.clashes[clash];
  const options = { title: words.twoWindows, kind: 'two-windows', signal };
  const card = showCard({ ...options, topmost: true, isSingle: true }, () => (
    <>
      <p>{why}</p>
      <div class="actions">
        <Button onClick={keep}>{mine}</Button>
        <Button onClick={takeOther}>{theirs}</Button>
      </div>
    </>
  ));
}
