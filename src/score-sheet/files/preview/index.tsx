// What a file would add, before it does.
import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Preview } from '../../../../worker/score-sheet/files/preview.ts';
import type { Format } from '../../../../worker/score-sheet/formats.ts';
import { openSheet } from '../../../shell/cards/card.ts';
import { el, setText } from '../../../shell/ui/dom.ts';
import { words } from '../../words.ts';
import { fileWords as text } from '../words.ts';
import { Fields } from './fields.tsx';
import { Checks, Outcome, Warnings } from './outcome.tsx';
import styles from './preview.module.css';
import { QuestionBox } from './question.tsx';
import { SheetView } from './sheet-view.tsx';
import { changesAnything, PreviewState } from './state.ts';

function labelFor({ added, replaced, entered }: Preview): string {
  if (added.count > 0) return text.add(words.games(added.count));
  if (replaced.count > 0) return text.replace(words.games(replaced.count));
  return entered > 0 ? text.add(words.players(entered)) : text.close;
}

function titleOf({ refusal, preview: { value: preview }, question }: PreviewState): string {
  if (refusal.value) return text.refused;
  if (!preview) return text.reading;
  if (question.value) return text.questions(preview.questions.count);
  return changesAnything(preview) ? `${labelFor(preview)}?` : text.nothingNew;
}

function Body({
  state,
  title,
  signal,
}: {
  state: PreviewState;
  title: HTMLElement;
  signal: AbortSignal;
}): VNode | null {
  const [preview, question] = [state.preview.value, state.question.value];
  // An answer takes its own button away, and the keys must go on from somewhere.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) title.focus();
  }, [question]);
  if (state.refusal.value) return <p>{state.refusal}</p>;
  return (
    preview && (
      <>
        <QuestionBox state={state} preview={preview} />
        <Warnings state={state} preview={preview} />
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
  const canAdd = preview && changesAnything(preview);
  return (
    <>
      {state.isBusy.value && (
        <progress
          class={styles.busy}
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
    </>
  );
}

export function showPreview(file: Blob, usual: Format, signal: AbortSignal): Promise<void> {
  const state = new PreviewState(usual);
  const closed = new AbortController();
  const [body, foot] = [el('div', { class: styles.body }), el('div', { class: styles.foot })];
  const kind = `score-sheet form ${styles.card}`;
  const card = openSheet({ title: '', kind, signal, onClose: () => closed.abort() }, body);
  card.dialog.append(foot);
  const title = card.dialog.children[0] as HTMLElement;
  const stop = effect(() => setText(title, titleOf(state)));
  render(<Body state={state} title={title} signal={closed.signal} />, body);
  // What keeps the games from being added is at the top.
  const stopScrolling = effect(
    () => void (state.problem.value && body.parentElement?.scrollTo(0, 0)),
  );
  render(<Foot state={state} close={card.close} />, foot);
  closed.signal.addEventListener('abort', () => {
    stop();
    stopScrolling();
    for (const root of [body, foot]) render(null, root);
    state.close();
  });
  return state.open(file);
}
