// The phones of an event, on its page: the connection, and the card with their invitation.
import { effect, type Signal } from '@preact/signals';
import { showSheet } from '../../shell/cards/show.tsx';
import { Button, Message } from '../../shell/ui/controls.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import { ConnectionNote } from '../../together/cards/connection-note.tsx';
import { invitationTo } from '../../together/cards/invitation.tsx';
import { Connection } from '../../together/connection.ts';
import type { KeptRoom } from '../../together/kept-room.ts';
import { findRelay, relayAddress } from '../../together/relay.ts';
import { rooms } from '../../together/rooms.ts';
import { Seal } from '../../together/seal.ts';
import { words as togetherWords } from '../../together/words.ts';
import { events, keysAt } from '../device.ts';
import { orSay } from '../sheet-worker.ts';
import { Listening, NOT_LISTENING } from './memory.ts';
import { ScoreInbox } from './score-inbox.ts';
import { words } from './words.ts';

const sealOf = ({ invitation, key }: KeptRoom): Seal => new Seal(invitation, key);

/**
 * Listens to the event's phones until the signal aborts, if the organiser has let them in. Gives
 * what opens their card.
 */
export async function attendToPhones(
  key: string,
  isHeldUp: Signal<boolean>,
  signal: AbortSignal,
): Promise<() => Promise<void>> {
  const known = await rooms.withPurpose(...keysAt(key));
  // One that came in a backup is another device's.
  const kept = known.find((room) => sealOf(room).isHost) ?? (await rooms.open(key));
  const memory = rooms.memoryOf(kept, Listening, NOT_LISTENING);
  const connection = new Connection(relayAddress(), sealOf(kept));
  const inbox = new ScoreInbox({ key, events, send: (body) => connection.send(body) });
  for (const room of known) await inbox.adopt(rooms.memoryOf(room, Listening, NOT_LISTENING));

  let listening: AbortController | undefined;
  function listen(isOpen: boolean): void {
    if (!isOpen || signal.aborted) listening = void listening?.abort();
    else if (!listening) connection.keepUp(inbox, (listening = new AbortController()).signal);
  }
  listen((await memory.read()).isOpen);
  const stopTelling = effect(() => void (isHeldUp.value = inbox.isHeldUp.value));
  signal.addEventListener('abort', () => {
    listen(false);
    stopTelling();
  });
  effect(() => void (connection.refusal && notify(togetherWords.refused[connection.refusal])));

  function setOpen(isOpen: boolean): Promise<unknown> {
    listen(isOpen);
    return memory.change((was) => ({ ...was, isOpen }));
  }

  return async () => {
    const [relay, invitation] = await Promise.all([
      findRelay(),
      invitationTo(`board/${kept.invitation}`),
    ]);
    if (document.querySelector('dialog.phones')) return;
    const card = { title: words.phones, kind: 'phones', signal };
    if (typeof relay === 'string' && !listening)
      return void showSheet(card, () => <Message text={togetherWords.cannot[relay]} />);
    showSheet(
      card,
      () => (
        <>
          {invitation}
          <p role="status">{words.connected(inbox.boards.value)}</p>
          <ConnectionNote connection={connection} />
          <p class="aside">{words.how}</p>
        </>
      ),
      ({ close }) => (
        <Button onClick={() => orSay(setOpen(false).then(close))}>{words.stop}</Button>
      ),
    );
    await setOpen(true);
  };
}
