// What a file would add, before it does.
import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Preview } from '../../../../worker/score-sheet/files/preview.ts';
import { showSheet, type Card } from '../../../shell/cards/show.tsx';
import { words } from '../../words.ts';
import { fileWords as text } from '../words.ts';
import { Fields, NameQuestions } from './fields.tsx';
import { Checks, Outcome, Warnings } from './outcome.tsx';
import styles from './preview.module.css';
import { QuestionBox } from './question.tsx';
import { SheetView } from './sheet-view.tsx';
import { PreviewState } from './state.ts';

function labelFor({ added, replaced, entered }: Preview): string {
  if (added > 0 && replaced.count > 0)
    return text.addAndReplace(words.games(added), replaced.count);
  if (added > 0) return text.add(words.games(added));
  if (replaced.count > 0) return text.replace(words.games(replaced.count));
  return entered > 0 ? text.add(words.players(entered)) : text.update;
}

function titleOf({
  refusal,
  preview: { value: preview },
  question,
  openNames,
}: PreviewState): string {
  if (refusal.value) return text.refused;
  if (!preview) return text.reading;
  if (preview.excess) return text.refused;
  if (question.value) return text.questions(preview.questions.count);
  if (openNames.value.length > 0) return words.sameQuestion;
  return preview.isChange ? `${labelFor(preview)}?` : text.nothingNew;
}

function Body(props: { state: PreviewState; card: Card; signal: AbortSignal }): VNode | null {
  const { state, card, signal } = props;
  const [preview, question] = [state.preview.value, state.question.value];
  // An answer takes its own button away, and the keys must go on from somewhere.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) card.dialog?.querySelector('h1')?.focus();
  }, [question]);
  // What keeps the games from being added is at the top.
  useSignalEffect(() => {
    if (state.problem.value) card.dialog?.querySelector('.sheet-body')?.scrollTo(0, 0);
  });
  if (state.refusal.value) return <p>{state.refusal}</p>;
  return (
    preview && (
      <>
        <QuestionBox state={state} preview={preview} />
        <Warnings state={state} preview={preview} />
        <NameQuestions state={state} preview={preview} />
        <Fields state={state} preview={preview} />
        <Checks state={state} preview={preview} />
        <SheetView state={state} preview={preview} signal={signal} />
        <Outcome state={state} preview={preview} />
      </>
    )
  );
}

function Foot({ state, close }: { state: PreviewState; close(): void }): VNode {
  const preview = state.refusal.value ? null : state.preview.value;
  const canAdd = preview?.isChange;
  return (
    <div class={styles.foot}>
      {state.isBusy.value && (
        <progress
          class={styles.busy}
          value={state.share.value}
          aria-label={state.isAdding.value ? text.adding : text.reading}
        />
      )}
      {state.problem.value && (
        <p class="message" role="alert">
          {state.problem}
        </p>
      )}
      <div class="actions">
        <button type="button" onClick={close}>
          {canAdd || !(preview ?? state.refusal.value) ? words.cancel : text.close}
        </button>
        {canAdd && (
          <button type="button" class="main" onClick={async () => (await state.add()) && close()}>
            {labelFor(preview)}
          </button>
        )}
      </div>
    </div>
  );
}

export function showPreview(file: Blob, signal: AbortSignal): Promise<void> {
  const state = new PreviewState();
  const closed = new AbortController();
  const kind = `score-sheet form ${styles.card}`;
  closed.signal.addEventListener('abort', () => state.close());
  showSheet(
    { title: () => titleOf(state), kind, signal, onClose: () => closed.abort() },
    (card) => (
      <div class={styles.body}>
        <Body state={state} card={card} signal={closed.signal} />
      </div>
    ),
    ({ close }) => <Foot state={state} close={close} />,
  );
  return state.open(file);
}
