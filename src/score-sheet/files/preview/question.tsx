// One question at a time, with the answers that fit it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Question } from '../../../../worker/score-sheet/files/account.ts';
import type { JoinedQuestion } from '../../../../worker/score-sheet/files/joined-questions.ts';
import type { Role } from '../../../../worker/score-sheet/files/headings.ts';
import type { SheetCode } from '../../../../worker/score-sheet/files/reasons.ts';
import { addressOf, type RowRole } from '../../../../worker/score-sheet/files/terms.ts';
import { SwitchRow } from '../../../shell/ui/controls.tsx';
import { fileWords as text } from '../words.ts';
import { correctionsFor } from './corrections.ts';
import { GamesForm } from './games-form.tsx';
import { sentenceOf, Steps, type Props } from './parts.tsx';
import styles from './preview.module.css';
import { RoleButtons } from './roles.tsx';

/** Besides “not used”, which always fits. */
const FOR_COLUMNS: Partial<Record<SheetCode, Role[]>> = {
  unknownColumn: ['game', 'finalGame', 'total', 'playerGames'],
  unknownDates: ['date'],
  unknownText: ['player', 'first', 'last', 'class'],
  hiddenColumn: ['game'],
  undated: ['game'],
  otherPlayers: ['game'],
  apart: ['game'],
  otherTitle: ['game'],
  turns: ['game'],
  rankingPoints: ['game'],
  notSummary: ['game'],
  runningTotals: ['total'],
  noResults: ['player', 'game', 'date', 'class'],
  missingColumns: ['player', 'game', 'playerGames', 'date'],
};
const FOR_ROWS: Partial<Record<SheetCode, RowRole[]>> = {
  caption: ['class', 'evening', 'final'],
  twoDates: ['evening'],
  stray: ['player', 'header'],
  noPlayer: ['player', 'sum'],
  notAPlayer: ['player', 'sum'],
  likeSums: ['player', 'sum'],
  hiddenRow: ['player'],
  repeatedRow: ['player'],
  garbled: ['player'],
  disagree: ['player'],
  wrongTotal: ['player'],
  wrongAverage: ['player'],
  dropsWorst: ['player'],
  lowSeries: ['player'],
  maybeTwice: ['player', 'sum'],
};

export function QuestionBox({ state, preview }: Props): VNode | null {
  const isForAll = useSignal(false);
  const [question, { items, count }] = [state.question.value, preview.questions];
  if (!question) return null;
  const { why, columnId, row, column } = question;
  const alike = items.filter((each) => each.why.code === why.code);
  /** A row is left out with the others that its question is about. */
  const placesOf = (asked: JoinedQuestion): Question[] =>
    asked.columnId ? [asked] : [asked, ...asked.others.filter((other) => !other.columnId)];
  const answer = (role: Role | RowRole): void => {
    // The next question is not on the screen yet, and a second tap must not answer it unseen.
    if (!state.isBusy.value)
      state.tell((isForAll.value ? alike : [question]).flatMap(placesOf), role, true);
    isForAll.value = false;
  };
  const corrections = Object.entries(correctionsFor(question));
  const correct = (kind: string): void => {
    const chosen = (isForAll.value ? alike : [question]).flatMap(
      (each) => correctionsFor(each)[kind] ?? [],
    );
    const all = [state.answers.value, ...chosen.map(({ terms }) => terms)];
    const joined = (term: 'cells' | 'meant'): Record<string, string> =>
      Object.assign({}, ...all.map((terms) => terms[term]));
    if (!state.isBusy.value)
      state.answer({ ...chosen[0].terms, cells: joined('cells'), meant: joined('meant') }, true);
    isForAll.value = false;
  };
  const address = addressOf(row, column);
  return (
    <section class={styles.question} aria-label={text.questions(count)}>
      <p aria-live="polite">{sentenceOf(question, preview)}</p>
      {corrections.length > 0 && (
        <div class={styles.roles}>
          {corrections.map(([kind, { label }]) => (
            <button key={kind} type="button" onClick={() => correct(kind)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {columnId && (why.code === 'seriesTotals' || why.code === 'maybeSeries') && (
        <GamesForm
          key={columnId}
          onAnswer={(games) => state.isBusy.value || state.tellGames(columnId, games, true)}
        />
      )}
      {columnId ? (
        <RoleButtons<Role>
          label={text.answers}
          roles={[...(FOR_COLUMNS[why.code] ?? []), 'unused']}
          names={text.roles}
          onChoose={answer}
        />
      ) : (
        <RoleButtons<RowRole>
          label={text.answers}
          roles={[...(FOR_ROWS[why.code] ?? []), 'unused']}
          names={{
            ...text.rowRoles,
            player: why.code === 'noPlayer' ? text.ofPlayerAbove : text.countGames,
            unused:
              why.code === 'caption' || why.code === 'twoDates'
                ? text.onlyNote
                : text.leaveRows(placesOf(question).length),
          }}
          onChoose={answer}
        />
      )}
      {alike.length > 1 && (
        <SwitchRow
          label={text.forAll(alike.length)}
          hint=""
          get={() => isForAll.value}
          set={(isOn) => (isForAll.value = isOn)}
        />
      )}
      <div class={styles.roles}>
        <button type="button" onClick={() => state.show(question, true)}>
          {text.showCell(address)}
        </button>
        {count > 1 && (
          <button type="button" onClick={() => state.answer({ leavesOut: true })}>
            {text.leaveAll(count)}
          </button>
        )}
      </div>
      {count > 1 && (
        <Steps
          labels={text.steps}
          at={state.nth.value}
          count={items.length}
          where={text.nthOf(state.nth.value + 1, count)}
          onStep={(nth) => state.showQuestion(nth)}
        />
      )}
    </section>
  );
}
