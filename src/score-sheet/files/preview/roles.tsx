// Says what a row or a column is.
import type { VNode } from 'preact';
import type { Role } from '../../../../worker/score-sheet/files/headings.ts';
import type { ShownColumn } from '../../../../worker/score-sheet/files/sheet-page.ts';
import {
  addressOf,
  cellId,
  lettersOf,
  idsOfRow,
  type RowRole,
} from '../../../../worker/score-sheet/files/terms.ts';
import { showSheet } from '../../../shell/cards/show.tsx';
import { Choice } from '../../../shell/ui/controls.tsx';
import { fileWords as text } from '../words.ts';
import { GamesForm } from './games-form.tsx';
import { optionsOf } from './parts.tsx';
import styles from './preview.module.css';
import type { Cursor, PreviewState } from './state.ts';

const COMMON: Role[] = [
  'game',
  'player',
  'class',
  'date',
  'total',
  'average',
  'finalGame',
  'unused',
];

/** A column that is in question has no role. */
const SCORED: (Role | undefined)[] = ['game', 'finalGame', 'playerGames', 'score', undefined];

export function RoleButtons<Each extends string>(props: {
  label: string;
  roles: Each[];
  names: Record<Each, string>;
  chosen?: Each | null;
  onChoose(role: Each): void;
}): VNode {
  return (
    <div class={styles.roles} role="group" aria-label={props.label}>
      {props.roles.map((role) => (
        <button
          key={role}
          type="button"
          aria-pressed={props.chosen === undefined ? undefined : role === props.chosen}
          onClick={() => props.onChoose(role)}
        >
          {props.names[role]}
        </button>
      ))}
    </div>
  );
}

export const columnName = (at: number, { heading }: ShownColumn): string =>
  text.column(lettersOf(at)) + (heading && `: ${heading}`);

/** A card for a row, for a column, or for both of a cell. */
export function showRoles(
  state: PreviewState,
  at: Cursor,
  { column, row }: { column?: ShownColumn; row?: RowRole },
  signal: AbortSignal,
): void {
  const { columns, rows, cells = {} } = state.answers.value;
  const tell = (columnId: string | undefined, role?: Role | RowRole): void => {
    card.close();
    state.tell([{ ...at, columnId }], role);
  };
  const [ofColumn, ofRow] = [column && columnName(at.column, column), text.row(at.row + 1)];
  const undo = (columnId?: string): VNode => (
    <button type="button" onClick={() => tell(columnId)}>
      {text.asRead}
    </button>
  );
  const { [cellId(at.sheet, at.row, at.column)]: corrected, ...otherCells } = cells;
  const undoCell = (): void => {
    card.close();
    state.answer({ cells: otherCells });
  };
  const others = Object.entries(text.roles).filter(([role]) => !COMMON.includes(role as Role));
  const other = column?.role && !COMMON.includes(column.role) ? column.role : undefined;
  const address = addressOf(at.row, at.column);
  const title = ofColumn && row ? text.cell(address) : (ofColumn ?? ofRow);
  const card = showSheet({ title, kind: 'score-sheet', signal }, () => (
    <div class={styles.body}>
      {column && row && corrected !== undefined && (
        <button type="button" onClick={undoCell}>
          {text.asRead}
        </button>
      )}
      {column && ofColumn && (
        <>
          {row && <h2>{ofColumn}</h2>}
          <RoleButtons
            label={ofColumn}
            roles={COMMON}
            names={text.roles}
            chosen={column.role ?? null}
            onChoose={(role) => tell(column.id, role)}
          />
          <Choice
            label={text.otherRole}
            options={optionsOf<Role>(Object.fromEntries(others), other)}
            value={other}
            // Arrow keys change a closed list at each step, so this one leaves the card open.
            onChoose={(role) => state.tell([{ ...at, columnId: column.id }], role)}
          />
          {SCORED.includes(column.role) && (
            <GamesForm
              onAnswer={(games) => {
                card.close();
                state.tellGames(column.id, games);
              }}
            />
          )}
          {columns?.[column.id] && undo(column.id)}
        </>
      )}
      {row && (
        <>
          {column && <h2>{ofRow}</h2>}
          <RoleButtons
            label={ofRow}
            roles={Object.keys(text.rowRoles) as RowRole[]}
            names={text.rowRoles}
            chosen={row}
            onChoose={(role) => tell(undefined, role)}
          />
          {idsOfRow(rows ?? {}, at.sheet, at.row).length > 0 && undo()}
        </>
      )}
    </div>
  ));
}
