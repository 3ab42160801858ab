// The sets beside the board: rows of four that fill as discs come to rest.
import { render, type VNode } from 'preact';
import { VALUES } from '../../../worker/sjoel/board.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { SET_POINTS } from '../../../worker/sjoel/score.ts';
import type { State } from '../../../worker/sjoel/state.ts';
import { playWords } from '../play/words.ts';
import { completingGate, setRows } from './set-rows.ts';
import './sets.css';

/** In CSS: a disc's width, with the rows in as many columns as make it greatest in their box. */
function discSize(rows: number): string {
  const sizes = Array.from(
    { length: rows },
    (_, at) => `min(var(--across) / ${at + 1}, var(--down) / ${Math.ceil(rows / (at + 1))})`,
  );
  return `max(${sizes.join()})`;
}

function Sets({ counts, rules, over }: State): VNode {
  const [rows, sets] = [setRows(counts, RULE_SETS[rules].discs), Math.min(...counts)];
  const isOpen = !over && sets < rows.length - 1;
  const lit = isOpen ? completingGate(counts) : undefined;
  const missing = isOpen ? VALUES.filter((_, gate) => counts[gate] === sets) : [];
  const kindOf = (row: number): string =>
    row < sets ? 'whole' : row === rows.length - 1 ? 'spare' : row === sets ? 'next' : '';
  return (
    <div
      role="img"
      aria-label={playWords.sets(sets, missing)}
      style={{ '--disc': discSize(rows.length) }}
    >
      {rows.map((discs, row) => (
        <div class={kindOf(row)}>
          {discs.map((count, gate) => (
            <i
              class={count > 0 ? 'in' : row === sets && gate === lit ? 'lit' : ''}
              data-value={VALUES[gate]}
              data-times={count > 1 ? `×${count}` : undefined}
            />
          ))}
          <b>{row < sets && rules !== 'practice' && SET_POINTS}</b>
        </div>
      ))}
    </div>
  );
}

export const showSets = (box: HTMLElement, state: State): void => render(<Sets {...state} />, box);
