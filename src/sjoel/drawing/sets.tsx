// The sets beside the board: rows of four that fill as discs come to rest.
import type { VNode } from 'preact';
import { VALUES } from '../../../worker/sjoel/board.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { SET_POINTS } from '../../../worker/sjoel/score.ts';
import type { State } from '../../../worker/sjoel/state.ts';
import { FORMS } from '../match/forms.ts';
import { matchWords } from '../match/words.ts';
import { playWords } from '../play/words.ts';
import { words } from '../words.ts';
import { termsOfScore } from './score-terms.ts';
import { litGate, setRows, targetOf } from './set-rows.ts';
import './sets.css';

/** In CSS: a disc's width, with the rows in as many columns as make it greatest in their box. */
function discSize(rows: number): string {
  const sizes = Array.from(
    { length: rows },
    (_, at) => `min(var(--across) / ${at + 1}, var(--down) / ${Math.ceil(rows / (at + 1))})`,
  );
  return `max(${sizes.join()})`;
}

function Sets(state: State): VNode {
  const { counts, rules, over } = state;
  const { discs: all, order } = RULE_SETS[rules];
  const [rows, sets] = [setRows(counts, all), Math.min(...counts)];
  const isOpen = !over && sets < rows.length - 1;
  const lit = isOpen || order ? litGate(state) : undefined;
  // In Switch only the one that is due will do, and the line above says which.
  const missing = isOpen && !order ? VALUES.filter((_, gate) => counts[gate] === sets) : [];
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

/** Ten-Pack's ten places, from the 1 to the 4. */
function Target({ state: { counts, rules }, target }: { state: State; target: number[] }): VNode {
  const { best } = RULE_SETS[rules];
  const gates = [...target.keys()].toSorted((a, b) => VALUES[a] - VALUES[b]);
  const missing = gates
    .map((gate): [number, number] => [target[gate] - counts[gate], VALUES[gate]])
    .filter(([count]) => count > 0);
  const label = missing.length > 0 ? words.forBest(best, missing) : words.bestCounts;
  return (
    <div role="img" class="target" aria-label={label}>
      {gates.map((gate) => (
        <span class={counts[gate] === target[gate] ? 'whole' : 'next'}>
          {Array.from({ length: target[gate] }, (_, place) => (
            <i class={place < counts[gate] ? 'in' : ''} data-value={VALUES[gate]} />
          ))}
        </span>
      ))}
      <b>= {best}</b>
    </div>
  );
}

/** The gate that is due, or how the score is made. What is still to change stands out. */
function Note(state: State): VNode | null {
  const [due, terms] = [
    RULE_SETS[state.rules].order ? litGate(state) : undefined,
    termsOfScore(state),
  ];
  if (due !== undefined)
    return (
      <p aria-live="polite">
        <b>{words.due(VALUES[due])}</b>
      </p>
    );
  if (terms.length === 0) return null;
  return (
    <p>{terms.map((term, at) => [at > 0 && ' + ', at + 1 < state.round ? term : <b>{term}</b>])}</p>
  );
}

export function Beside(state: State): VNode {
  const { rules, round, hand } = state;
  const { discs, laid } = RULE_SETS[rules];
  // Until the first disc there is nothing to count, which leaves room for a form's rule.
  if (FORMS.includes(rules) && round === 1 && hand === discs - laid)
    return (
      <section class="rule" aria-live="polite">
        <p>{matchWords.about[rules]}</p>
      </section>
    );
  const target = targetOf(state);
  return (
    <>
      <Note {...state} />
      {target ? <Target {...{ state, target }} /> : <Sets {...state} />}
    </>
  );
}
