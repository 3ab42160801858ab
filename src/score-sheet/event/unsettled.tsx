// The entries that are not on the sheet: clashes, and what was typed here and left. Each stays in view until it is settled.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { fault } from '../../../worker/contract.ts';
import { cellAt, judged, targetOf } from '../../../worker/score-sheet/event/clashes.ts';
import { lastPlayed } from '../../../worker/score-sheet/event/rows.ts';
import type { Settlement } from '../../../worker/score-sheet/event/scores.ts';
import { nameOfTarget, type Target } from '../../../worker/score-sheet/event/submission.ts';
import type { Clash } from '../../../worker/score-sheet/event/types.ts';
import { worded } from '../../../worker/wording.ts';
import { Button } from '../../shell/ui/controls.tsx';
import type { Draft } from '../drafts.ts';
import { cellName } from '../naming.ts';
import { orSay } from '../sheet-worker.ts';
import { refusalOf } from '../typed.ts';
import { words } from '../words.ts';
import { edit, type AtDesk } from './desk.ts';
import { enterDraft, type Entry } from './entry.ts';
import { showReassign } from './reassign.tsx';
import { eventWords as text } from './words.ts';
import './unsettled.css';

type Choice = [label: string, choose: () => unknown] | false;

const Item = (props: { cell: Target; about: string; choices: Choice[] }): VNode => (
  <li>
    <p>
      <b>{cellName(props.cell)}</b>: {props.about}
    </p>
    <div class="actions">
      {props.choices.map(
        (choice) =>
          choice && (
            <Button onClick={() => orSay(Promise.resolve(choice[1]()))}>{choice[0]}</Button>
          ),
      )}
    </div>
  </li>
);

function ClashItem({ clash, ...at }: AtDesk & { clash: Clash }): VNode {
  const { id, cell, why, there, source, merged, board = 0 } = clash;
  const typed = text.typed(clash.text);
  const settle = (into?: Settlement['into']): Promise<unknown> =>
    edit(at.desk, { kind: 'settle', id, into }, cellName(into?.cell ?? cell));
  const hasNoPlace = why?.code === 'gone' || why?.code === 'noSuchGame' || why?.code === 'away';
  const found = cellAt(at.event, cell);
  // With any number of games, the two scores may well be two games.
  const another =
    'round' in found &&
    found.round.games === 0 &&
    typeof there === 'number' &&
    clash.text !== '' &&
    targetOf(found.round, found.row.entrant, lastPlayed([found.row]) + 1);
  return (
    <Item
      cell={cell}
      about={
        merged.length > 0
          ? text.merged(typed, merged[0].name, there ?? 0, merged[1].name)
          : `${text.says[source](typed, board)} ${why ? worded(words.refused, why) : ''}`
      }
      choices={[
        there !== undefined && [text.use(typed), () => settle({ cell, was: there })],
        another && [text.addAsAnother, () => settle({ cell: another, was: null })],
        hasNoPlace && clash.text !== '' && [text.reassign, () => showReassign(at, clash)],
        [text.keepSheet, () => settle()],
      ]}
    />
  );
}

function DraftItem({ draft, entry, desk, event }: Props & { draft: Draft }): VNode {
  const [typed, found] = [text.typed(draft.text), cellAt(event, draft.cell)];
  const { why } = judged(event, { cell: draft.cell, text: draft.text });
  // One whose cell has gone can still be used: it is then kept to be given to another.
  const refusal =
    'code' in found
      ? refusalOf(draft.text, event.plan.format, event.plan.span)
      : why && worded(words.refused, why);
  const cell =
    'code' in found ? draft.cell : targetOf(found.round, found.row.entrant, draft.cell.number);
  const there =
    'game' in found && found.game && worded(words.refused, fault('clash', found.game.score));
  return (
    <Item
      cell={cell}
      about={[text.notEntered(typed), refusal || draft.why, there].filter(Boolean).join(' ')}
      choices={[
        !refusal && [text.use(typed), () => enterDraft(desk.key, entry.drafts, draft)],
        [text.keepSheet, () => entry.drafts.remove(draft)],
      ]}
    />
  );
}

interface Props extends AtDesk {
  entry: Entry;
  /** Whether scores wait on a phone because this device could not take them. */
  isHeldUp: Signal<boolean>;
}

export function Unsettled(props: Props): VNode {
  const { event, entry, isHeldUp } = props;
  const active = entry.active.value?.name;
  const left = entry.drafts.all.value.filter(
    ({ cell, isStoring, why }) => !isStoring && (why || nameOfTarget(cell) !== active),
  );
  const count = event.clashes.length + left.length;
  return (
    <section
      class="card unsettled"
      aria-live="polite"
      tabIndex={0}
      hidden={!count && !isHeldUp.value}
    >
      {isHeldUp.value && <p class="message">{text.heldUp}</p>}
      {count > 0 && (
        <>
          <h2>{words.toSettle(count)}</h2>
          <Button class="show" onClick={() => entry.closeKeypad()}>
            {text.showUnsettled}
          </Button>
          <ul>
            {event.clashes.map((clash) => (
              <ClashItem key={clash.id} clash={clash} desk={props.desk} event={event} />
            ))}
            {left.map((draft) => (
              <DraftItem key={nameOfTarget(draft.cell)} draft={draft} {...props} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
