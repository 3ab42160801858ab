// What Play together leads to: a new room, or what is missing for one.
import { showCard } from '../../shell/cards/show.tsx';
import { TOGETHER } from '../../shell/app/address.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button, Message } from '../../shell/ui/controls.tsx';
import { findRelay } from '../relay.ts';
import { rooms } from '../rooms.ts';
import type { RoomGame } from '../room-game.ts';
import { words } from '../words.ts';
import { earlierRooms } from './earlier.tsx';

export async function showDoor<Progress>(
  game: RoomGame<Progress>,
  view: string,
  leave: () => void,
  signal: AbortSignal,
): Promise<void> {
  const relay = await findRelay();
  if (signal.aborted) return;
  if (typeof relay !== 'string') {
    const { invitation } = await rooms.open(game.id);
    if (!signal.aborted) location.replace(`#/${view}/${TOGETHER}/${invitation}`);
    return;
  }
  const { buttons } = await earlierRooms(game.id, view);
  showCard({ title: shellWords.playTogether, kind: 'door', signal }, () => (
    <>
      <Message text={words.cannot[relay]} />
      <p>{`${words.byLink} ${game.byLink.how}`}</p>
      {buttons}
      <div class="actions">
        <Button main onClick={() => game.byLink.start()}>
          {words.playByLink}
        </Button>
        <Button onClick={leave}>{shellWords.toTitle}</Button>
      </div>
    </>
  ));
}
