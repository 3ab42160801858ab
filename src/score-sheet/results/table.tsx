// A table of results, already in words. The screen, paper, the projector and all that is published show the same one.
import type { ComponentChildren, VNode } from 'preact';
import '../../shell/ui/brass.css';

export interface Column {
  label: string;
  /** The `total` is what the table is ranked by. A `detail` goes first where room is short. */
  kind: 'place' | 'name' | 'text' | 'figure' | 'total' | 'detail';
}

export interface Cell {
  text: string;
  /** In small print under it, as a team's players are. */
  note?: string;
  /** A score that is dropped is struck out, and the winner of a match stands out. */
  mark?: 'dropped' | 'won';
}

export interface ResultTable {
  title: string;
  columns: Column[];
  /** A cell for each column. */
  rows: Cell[][];
  note?: string;
}

/** With all of its details if there are no more than `most`, and else with none. */
export const within = (table: ResultTable, most: number): ResultTable =>
  table.columns.filter(({ kind }) => kind === 'detail').length > most
    ? withoutDetail(table)
    : table;

export function withoutDetail(table: ResultTable): ResultTable {
  const stays = (_: unknown, at: number): boolean => table.columns[at].kind !== 'detail';
  const rows = table.rows.map((row) => row.filter(stays));
  return { ...table, columns: table.columns.filter(stays), rows };
}

interface Props {
  table: ResultTable;
  /** Makes each name a button. */
  onName?(row: number): void;
}

function contentOf({ text, mark }: Cell, { kind }: Column): ComponentChildren {
  if (mark === 'dropped') return <s>{text}</s>;
  if (kind === 'place') return <span class={text === '1' ? 'brass' : undefined}>{text}</span>;
  return kind === 'name' || kind === 'text' ? <bdi>{text}</bdi> : text;
}

/** It moves sideways, rather than lose a column. */
export function Table({ table: { title, columns, rows }, onName }: Props): VNode {
  const show = (cell: Cell, column: Column, row: number): VNode => {
    const isName = column.kind === 'name';
    const [Tag, content] = [isName ? 'th' : 'td', contentOf(cell, column)] as const;
    return (
      <Tag scope={isName ? 'row' : undefined} data-kind={column.kind} data-mark={cell.mark}>
        {isName && onName ? (
          <button type="button" class="name" onClick={() => onName(row)}>
            {content}
          </button>
        ) : (
          content
        )}
        {cell.note && <small>{cell.note}</small>}
      </Tag>
    );
  };
  return (
    <div class="listing" tabIndex={0} role="group" aria-label={title}>
      <table class="ruled results" aria-label={title}>
        <thead>
          <tr>
            {columns.map(({ label, kind }) => (
              <th scope="col" data-kind={kind}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr>{cells.map((cell, at) => show(cell, columns[at], row))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const TableCard = ({ table }: Pick<Props, 'table'>): VNode => (
  <section class="card">
    <h2 tabIndex={-1}>{table.title}</h2>
    <Table table={table} />
    {table.note && <p class="aside">{table.note}</p>}
  </section>
);
