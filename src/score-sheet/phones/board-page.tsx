// The page of a phone at a real board.
import type { JSX } from 'preact';
import { isSameTarget } from '../../../worker/score-sheet/event/submission.ts';
import type { Page } from '../../shell/app/contract.ts';
import { showLinkRefusal } from '../../shell/cards/failure.tsx';
import { ask } from '../../shell/cards/question.tsx';
import { Choice, WayBack } from '../../shell/ui/controls.tsx';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import { ConnectionNote } from '../../together/cards/connection-note.tsx';
import { Connection } from '../../together/connection.ts';
import { AT_BOARD } from '../../together/kept-room.ts';
import { relayAddress } from '../../together/relay.ts';
import { rooms } from '../../together/rooms.ts';
import { Seal } from '../../together/seal.ts';
import { words as togetherWords } from '../../together/words.ts';
import { orSay } from '../sheet-worker.ts';
import { draftsAt, type Draft, type Drafts } from '../drafts.ts';
import { showPage } from '../layout.tsx';
import { cellName } from '../naming.ts';
import { totalOf } from '../typed.ts';
import { EMPTY_OUTBOX, Outbox } from './memory.ts';
import { addressOf, remindersIn, type Reminder } from './reminders.tsx';
import { ScoreList } from './score-list.tsx';
import { Scorer } from './scorer.ts';
import { words } from './words.ts';
import '../score-sheet.css';
import './phones.css';

interface Board {
  scorer: Scorer;
  drafts: Drafts;
  /** Scores that wait under another invitation. */
  elsewhere: Reminder[];
  home: string;
  connection: Connection;
  signal: AbortSignal;
}

function statusOf({ scorer, drafts, connection }: Board): string {
  const { sheet, isHeldUp, hearsOrganiser } = scorer;
  const { waiting, answer } = scorer.outbox.value;
  const [disputed, unsent] = [answer?.sheet.disputed.length, drafts.all.value.length];
  const isHeard = answer && hearsOrganiser;
  return [
    sheet?.due &&
      words.onSheet(
        sheet.scored,
        sheet.due,
        sheet.games.some(({ span }) => span),
      ),
    waiting.length && words.waiting(waiting.length),
    disputed && words.disputed(disputed),
    unsent && words.typed(unsent),
    scorer.isOtherRelease.value
      ? togetherWords.hostsRelease
      : connection.isUp && (isHeard ? isHeldUp && words.notTaken : words.noOrganiser),
  ]
    .filter(Boolean)
    .join(' ');
}

function BoardChoice({ scorer }: Board): JSX.Element | null {
  const { board, answer } = scorer.outbox.value;
  if (!answer?.sheet.boards) return null;
  const boards = Array.from(
    { length: answer.sheet.boards + 1 },
    (_, at) => [at, at ? words.board(at) : words.choose] as const,
  );
  const standAt = (at: number): void => orSay(scorer.standAt(at));
  return <Choice label={words.boardLabel} options={boards} value={board} onChoose={standAt} />;
}

/** What cannot get through, large enough to read out to the organiser. */
function Undelivered({ scorer, drafts, connection, signal }: Board): JSX.Element | null {
  const { waiting } = scorer.outbox.value;
  const stuck = scorer.isHeldUp || !connection.isUp ? waiting : [];
  const isListed = ({ cell }: Draft): boolean =>
    Boolean(scorer.sheet?.games.some((game) => isSameTarget(game.cell, cell)));
  const stray = drafts.all.value.filter((draft) => !isListed(draft));
  // Of a score and its correction, only the correction is to be read out.
  const all = [...stuck, ...stray].filter(
    (each, _, list) => each === list.findLast(({ cell }) => isSameTarget(cell, each.cell)),
  );
  if (all.length === 0) return null;
  const forget = (): void => {
    for (const draft of stray) drafts.remove(draft);
    orSay(scorer.forget(stuck.map(({ id }) => id)));
  };
  const question = { ...words.forgetting, no: words.keepThem };
  return (
    <section class="card undelivered">
      <h2>{words.undelivered}</h2>
      <ul>
        {all.map(({ cell, text }) => (
          <li>
            <span>{cellName(cell)}</span> <b>{totalOf(text) || words.noScore}</b>
          </li>
        ))}
      </ul>
      <p class="aside">{words.readOut}</p>
      <button type="button" onClick={() => ask(question, forget, signal)}>
        {words.handedIn}
      </button>
    </section>
  );
}

function BoardPage(board: Board): JSX.Element {
  const { scorer, drafts, elsewhere, home, connection } = board;
  return (
    <main class="score-sheet at-board">
      <header class="page-header">
        <WayBack home={home} />
        <h1>{scorer.outbox.value.answer?.sheet.name || words.title}</h1>
      </header>
      <div class="pile">
        <section class="card">
          <BoardChoice {...board} />
          <p role="status">{statusOf(board)}</p>
          <ConnectionNote connection={connection} />
          {elsewhere.map(({ invitation, name, count }) => (
            <a href={addressOf(invitation)}>{words.elsewhere(name, count)}</a>
          ))}
        </section>
        <Undelivered {...board} />
        <ScoreList scorer={scorer} drafts={drafts} />
      </div>
    </main>
  );
}

export const page: Page = async ({ link, home, signal }) => {
  const kept = await rooms.enter(AT_BOARD, link);
  if (typeof kept === 'string')
    return showLinkRefusal(togetherWords.cannot[kept], () => (location.hash = home), signal);
  const memory = rooms.memoryOf(kept, Outbox, EMPTY_OUTBOX);
  const [outbox, all] = await Promise.all([memory.read(), rooms.withPurpose(AT_BOARD)]);
  if (signal.aborted) return;
  const seal = new Seal(link, kept.key);
  const connection = new Connection(relayAddress(), seal);
  const scorer = new Scorer({ seal, send: (body) => connection.send(body), memory }, outbox);
  showPage(
    <BoardPage
      scorer={scorer}
      drafts={draftsAt(link).askBeforeLeaving(signal)}
      elsewhere={remindersIn(all).filter(({ invitation }) => invitation !== link)}
      home={home}
      connection={connection}
      signal={signal}
    />,
    signal,
  );
  connection.keepUp(scorer, signal);
  keepAwake(signal);
};
