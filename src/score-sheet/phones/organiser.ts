// The phones of an event, on its page: the invitation, and the entries that the organiser must settle.
import { worded } from '../../../worker/wording.ts';
import type { ChangeFault } from '../../../worker/score-sheet/changes.ts';
import { actions, openSheet } from '../../shell/cards/card.ts';
import { button, el, fill, setText } from '../../shell/ui/dom.ts';
import { notify } from '../../shell/ui/notices.ts';
import { connectionNote, troubleWith } from '../../together/cards/connection-note.ts';
import { invitationTo } from '../../together/cards/invitation.ts';
import { Connection } from '../../together/connection.ts';
import { findRelay, relayAddress } from '../../together/relay.ts';
import { amenderOf, openRoom, roomsFor } from '../../together/rooms.ts';
import { Seal } from '../../together/seal.ts';
import { words as togetherWords } from '../../together/words.ts';
import { book } from '../book.ts';
import { clerk, orSay } from '../clerk.ts';
import { attempt } from '../desk.ts';
import { eventWords } from '../event/words.ts';
import { words as sheetWords } from '../words.ts';
import { NO_POST, Office, Post, type Dispute } from './office.ts';
import type { Slip } from './slips.ts';
import { words } from './words.ts';
import './phones.css';

const scoreOf = (key: string, { cell, text }: Slip, was?: number | null) =>
  ({ kind: 'edit', key, edit: { kind: 'score', cell, text, was } }) as const;

function disputeRow(key: string, office: Office, dispute: Dispute): HTMLElement {
  const { slip, board, code, values } = dispute;
  const [where, typed] = [eventWords.cell(slip.cell), slip.text || words.nothing];
  const why = worded(sheetWords.refused, { ok: false, code, values } as ChangeFault);
  const use = async (): Promise<void> => {
    if (await attempt(scoreOf(key, slip), where)) await office.settled(dispute);
  };
  return el(
    'li',
    {},
    el('p', {}, el('b', {}, where), `: ${words.says(board, typed)} ${why}`),
    actions(
      code.startsWith('clash') && button(words.use(typed), () => orSay(use())),
      button(words.keep, () => orSay(office.settled(dispute))),
    ),
  );
}

/**
 * Listens to the event's phones until the signal aborts, if the organiser has let them in. `banner`
 * gets the disputes. Gives what opens their card.
 */
export async function attendToPhones(
  key: string,
  banner: HTMLElement,
  signal: AbortSignal,
): Promise<() => Promise<void>> {
  if ((await roomsFor(key)).length === 0) await openRoom(key);
  const [kept] = await roomsFor(key);
  const connection = new Connection(relayAddress(), new Seal(kept.invitation, kept.key));
  const office = new Office({
    send: (body) => connection.send(body),
    amend: amenderOf(kept, Post, NO_POST),
    sheet: (board) => clerk.call(async (api) => api.boardSheet(key, book.stored[key], board)),
    async enter(slip) {
      const made = await book.change(scoreOf(key, slip, slip.was), eventWords.cell(slip.cell));
      return made.ok || made.code === 'already' ? null : made;
    },
  });

  let listening: AbortController | undefined;
  let shown = '';
  function follow(): void {
    const { isOpen, disputes } = office.post;
    if (isOpen && !listening) connection.keepUp(office, (listening = new AbortController()).signal);
    if (!isOpen) listening = void listening?.abort();
    if (shown === (shown = JSON.stringify(disputes))) return;
    const rows = disputes.map((dispute) => disputeRow(key, office, dispute));
    banner.hidden = rows.length === 0;
    fill(banner, el('h2', {}, words.toSettle(rows.length)), el('ul', {}, ...rows));
  }
  signal.addEventListener('abort', () => listening?.abort());
  office.addEventListener('change', follow, { signal });
  connection.addEventListener(
    'change',
    () => connection.refusal && notify(troubleWith(connection)),
  );
  await office.amend();

  const setOpen = (isOpen: boolean): Promise<void> => office.amend((post) => ({ ...post, isOpen }));

  return async () => {
    const [relay, invitation] = await Promise.all([
      findRelay(),
      invitationTo(`board/${kept.invitation}`),
    ]);
    if (document.querySelector('dialog.phones')) return;
    const open = new AbortController();
    const card = { title: eventWords.phones, kind: 'phones', signal, onClose: () => open.abort() };
    if (typeof relay === 'string' && !office.post.isOpen) {
      openSheet(card, el('p', { class: 'message', role: 'alert' }, togetherWords.cannot[relay]));
      return;
    }
    const there = el('p', { role: 'status' });
    const show = (): void => setText(there, words.connected(office.boards));
    office.addEventListener('change', show, { signal: open.signal });
    show();
    const { dialog, close } = openSheet(
      card,
      invitation,
      there,
      connectionNote(connection, open.signal),
      el('p', { class: 'aside' }, words.how),
    );
    dialog.append(actions(button(words.stop, () => orSay(setOpen(false).then(close)))));
    await setOpen(true);
  };
}
