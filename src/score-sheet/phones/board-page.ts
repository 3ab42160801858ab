// The page of a phone at a real board.
import type { Page } from '../../shell/app/contract.ts';
import { showLinkRefusal } from '../../shell/cards/failure.ts';
import { el, fill, setText } from '../../shell/ui/dom.ts';
import { choice, labelled } from '../../shell/ui/fields.ts';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import { pageHeader } from '../../shell/ui/way-back.ts';
import { connectionNote } from '../../together/cards/connection-note.ts';
import { Connection } from '../../together/connection.ts';
import { relayAddress } from '../../together/relay.ts';
import { amenderOf, enterRoom } from '../../together/rooms.ts';
import { Seal } from '../../together/seal.ts';
import { words as togetherWords } from '../../together/words.ts';
import { orSay } from '../clerk.ts';
import { eventWords } from '../event/words.ts';
import { scoreList } from './score-list.ts';
import { NEW_PAD, Pad, Scorer } from './scorer.ts';
import { words } from './words.ts';
import '../score-sheet.css';
import './phones.css';

export const page: Page = async ({ link, home, signal }) => {
  const kept = await enterRoom('board', link);
  if (typeof kept === 'string')
    return showLinkRefusal(togetherWords.cannot[kept], () => (location.hash = home), signal);
  const seal = new Seal(link, kept.key);
  const connection = new Connection(relayAddress(), seal);
  const scorer = new Scorer({
    seal,
    send: (body) => connection.send(body),
    amend: amenderOf(kept, Pad, NEW_PAD),
  });
  const header = pageHeader('', home);
  const [state, picker, list] = [el('p', { role: 'status' }), el('div'), scoreList(scorer)];
  let offered = -1;

  function stateNow(): string {
    const { waiting, answer } = scorer.pad;
    if (scorer.isOtherRelease) return togetherWords.hostsRelease;
    return [
      waiting.length > 0 ? words.waiting(waiting.length) : answer && words.allSent,
      connection.isUp && (!answer || !scorer.hearsOrganiser) && words.noOrganiser,
    ]
      .filter(Boolean)
      .join(' ');
  }

  function show(): void {
    const { board, answer } = scorer.pad;
    const boards = answer?.sheet.boards ?? 0;
    setText(header.lastElementChild as Element, answer?.sheet.name || eventWords.phones);
    setText(state, stateNow());
    list.show();
    if (offered === (offered = boards)) return;
    const options = Array.from(
      { length: boards + 1 },
      (_, at) => [at, at ? words.board(at) : words.choose] as const,
    );
    const chooser = choice(eventWords.board, options, board, (to) => orSay(scorer.standAt(to)));
    fill(picker, boards > 0 && labelled(eventWords.board, chooser));
  }

  for (const source of [scorer, connection]) source.addEventListener('change', show, { signal });
  await scorer.amend();
  if (signal.aborted) return;
  const top = el('section', { class: 'card' }, picker, state, connectionNote(connection, signal));
  const element = el(
    'main',
    { class: 'score-sheet at-board' },
    header,
    el('div', { class: 'pile' }, top, list.element),
  );
  document.body.append(element);
  signal.addEventListener('abort', () => element.remove());
  connection.keepUp(scorer, signal);
  keepAwake(signal);
};
