import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Step } from '../../shell/play/move-loop.ts';
import { notify } from '../../shell/ui/notices.ts';
import { words } from '../words.ts';

/** Says why a disc left the board before the end of its round. */
export function tellSetAside({ before, played }: Step<Sjoel>): void {
  const { state, scene } = played.position;
  if (state.aside > before.state.aside && state.bonus === 0)
    notify(words.setAside(Boolean(scene.board.startBar)));
}
