// The entries that are not on the sheet: clashes, and what was typed here and left. Each stays in view until it is settled.
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { OpenClash } from '../../../worker/score-sheet/event/inbox.ts';
import { isSameTarget, type Target } from '../../../worker/score-sheet/event/submission.ts';
import type { EventView } from '../../../worker/score-sheet/event/view.ts';
import { worded } from '../../../worker/wording.ts';
import { orSay } from '../clerk.ts';
import { attempt } from '../desk.ts';
import type { Draft, Drafts } from '../drafts.ts';
import { refusalOf } from '../typed.ts';
import { words } from '../words.ts';
import { enterDraft } from './entry.ts';
import { showReassign } from './reassign.ts';
import { eventWords as text } from './words.ts';
import './unsettled.css';

export interface Desk {
  eventKey: string;
  view: Signal<EventView | null>;
  drafts: Drafts;
  /** The cell that has the focus. */
  active: Signal<Target | undefined>;
  /** Whether scores wait on a phone because this device could not take them. */
  isHeldUp: Signal<boolean>;
  /** Puts the keypad away, which on a small screen has the list's room. */
  makeRoom(): void;
  signal: AbortSignal;
}

type Choice = [label: string, choose: () => unknown] | false;

function Item(props: { cell: Target; about: string; choices: Choice[] }): JSX.Element {
  return (
    <li>
      <p>
        <b>{text.cell(props.cell)}</b>: {props.about}
      </p>
      <div class="actions">
        {props.choices.map(
          (choice) =>
            choice && (
              <button type="button" onClick={() => orSay(Promise.resolve(choice[1]()))}>
                {choice[0]}
              </button>
            ),
        )}
      </div>
    </li>
  );
}

function ClashItem({ clash, desk }: { clash: OpenClash; desk: Desk }): JSX.Element {
  const { eventKey: key, view, signal } = desk;
  const { id, cell, why, there, source, board = 0 } = clash;
  const typed = text.typed(clash.text);
  const settle = (into?: { cell: Target; was: number | null }): Promise<unknown> =>
    attempt({ kind: 'edit', key, edit: { kind: 'settle', id, into } }, text.cell(cell));
  const hasNoPlace = why?.code === 'gone' || why?.code === 'noSuchGame' || why?.code === 'away';
  return (
    <Item
      cell={cell}
      about={`${text.says[source](typed, board)} ${why ? worded(words.refused, why) : ''}`}
      choices={[
        there !== undefined && [text.use(typed), () => settle({ cell, was: there })],
        hasNoPlace &&
          clash.text !== '' && [
            text.reassign,
            () => view.value && showReassign(key, clash, view.value, signal),
          ],
        [text.keepSheet, () => settle()],
      ]}
    />
  );
}

function DraftItem({ draft, desk }: { draft: Draft; desk: Desk }): JSX.Element {
  const { eventKey, view, drafts } = desk;
  const typed = text.typed(draft.text);
  const refusal = refusalOf(draft.text, view.value?.plan.format ?? 'classic');
  return (
    <Item
      cell={draft.cell}
      about={`${text.notEntered(typed)} ${refusal || (draft.why ?? '')}`}
      choices={[
        !refusal && [text.use(typed), () => enterDraft(eventKey, drafts, draft)],
        [text.keepSheet, () => drafts.remove(draft)],
      ]}
    />
  );
}

export function Unsettled(desk: Desk): JSX.Element {
  const clashes = desk.view.value?.clashes ?? [];
  const active = desk.active.value;
  const left = desk.drafts.all.value.filter(
    ({ cell, isStoring, why }) => !isStoring && (why || !(active && isSameTarget(cell, active))),
  );
  const count = clashes.length + left.length;
  return (
    <section
      class="card unsettled"
      aria-live="polite"
      tabIndex={0}
      hidden={!count && !desk.isHeldUp.value}
    >
      {desk.isHeldUp.value && <p class="message">{text.heldUp}</p>}
      {count > 0 && (
        <>
          <h2>{words.toSettle(count)}</h2>
          <button type="button" class="show" onClick={() => desk.makeRoom()}>
            {text.showUnsettled}
          </button>
          <ul>
            {clashes.map((clash) => (
              <ClashItem key={clash.id} clash={clash} desk={desk} />
            ))}
            {left.map((draft) => (
              <DraftItem draft={draft} desk={desk} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
