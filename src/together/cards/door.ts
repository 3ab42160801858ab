// What Play together leads to: a new room, a game to go back to, or what is missing.
import * as v from 'valibot';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { showFailureCard } from '../../shell/cards/failure.ts';
import { TOGETHER } from '../../shell/cards/together.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { findRelay } from '../relay.ts';
import { Memory } from '../room.ts';
import { keepRoom, openRoom, roomsFor } from '../rooms.ts';
import type { Table } from '../table.ts';
import { words } from '../words.ts';

const MOST_OFFERED = 3;
/** ms. A room with no game under way is forgotten after this. */
const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;

export async function showDoor<Standing>(
  table: Table<Standing>,
  view: string,
  leave: () => void,
  signal: AbortSignal,
): Promise<void> {
  const [relay, rooms] = await Promise.all([findRelay(), roomsFor(table.game)]);
  const underWay = rooms.flatMap((room) => {
    const { memory, invitation, usedAt } = room;
    if (v.is(Memory, memory) && memory.entries.length > 0 && !memory.isOver)
      return { invitation, names: memory.names };
    if (Date.now() - usedAt > KEPT_FOR) void keepRoom(room, undefined);
    return [];
  });
  const goTo = (invitation: string): void => {
    if (!signal.aborted) location.replace(`#/${view}/${TOGETHER}/${invitation}`);
  };
  let opening: Promise<void> | undefined;
  const invite = (): Promise<void> =>
    (opening ??= openRoom(table.game).then(goTo, (error) => showFailureCard(error, signal)));
  if (signal.aborted) return;
  const isMissing = typeof relay === 'string';
  if (!isMissing && underWay.length === 0) return invite();
  openCard(
    { title: shellWords.playTogether, kind: 'door', signal },
    isMissing && el('p', { class: 'message', role: 'alert' }, words.cannot[relay]),
    isMissing && el('p', {}, `${words.byLink} ${table.byLink.how}`),
    ...underWay
      .slice(0, MOST_OFFERED)
      .map(({ invitation, names }) =>
        actions(button(words.goOn(names.join(', ')), () => goTo(invitation))),
      ),
    actions(
      isMissing
        ? mainButton(words.playByLink, table.byLink.start)
        : mainButton(words.invite, invite),
      button(shellWords.toTitle, leave),
    ),
  );
}
