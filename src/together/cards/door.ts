// What Play together leads to: a new room, or what is missing for one.
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { TOGETHER } from '../../shell/cards/together.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { findRelay } from '../relay.ts';
import { rooms } from '../rooms.ts';
import type { RoomGame } from '../room-game.ts';
import { words } from '../words.ts';
import { earlierRooms } from './earlier.ts';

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
  openCard(
    { title: shellWords.playTogether, kind: 'door', signal },
    el('p', { class: 'message', role: 'alert' }, words.cannot[relay]),
    el('p', {}, `${words.byLink} ${game.byLink.how}`),
    (await earlierRooms(game.id, view)).element,
    actions(mainButton(words.playByLink, game.byLink.start), button(shellWords.toTitle, leave)),
  );
}
