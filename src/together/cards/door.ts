// What Play together leads to: a new room, or what is missing for one.
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { TOGETHER } from '../../shell/cards/together.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { findRelay } from '../relay.ts';
import { rooms } from '../rooms.ts';
import type { Table } from '../table.ts';
import { words } from '../words.ts';
import { earlierRooms } from './earlier.ts';

export async function showDoor<Standing>(
  table: Table<Standing>,
  view: string,
  leave: () => void,
  signal: AbortSignal,
): Promise<void> {
  const relay = await findRelay();
  if (signal.aborted) return;
  if (typeof relay !== 'string') {
    const { invitation } = await rooms.open(table.game);
    if (!signal.aborted) location.replace(`#/${view}/${TOGETHER}/${invitation}`);
    return;
  }
  openCard(
    { title: shellWords.playTogether, kind: 'door', signal },
    el('p', { class: 'message', role: 'alert' }, words.cannot[relay]),
    el('p', {}, `${words.byLink} ${table.byLink.how}`),
    (await earlierRooms(table.game, view)).element,
    actions(mainButton(words.playByLink, table.byLink.start), button(shellWords.toTitle, leave)),
  );
}
