// The fields of one game, new or corrected.
import type { VNode } from 'preact';
import { discsIn, discsOf, FORMATS } from '../../../worker/score-sheet/formats.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { VALUES } from '../../../worker/sjoel/board.ts';
import { addUp } from '../../../worker/sjoel/score.ts';
import { brass } from '../../history/parts.tsx';
import { Button, Choice, IconButton, Message } from '../../shell/ui/controls.tsx';
import { clamp } from '../../shell/ui/dom.ts';
import { words as sheetWords } from '../words.ts';
import { countOf, resultOf, type Draft } from './draft.ts';
import styles from './fields.module.css';
import { words } from './words.ts';

const MOST_COUNTED = 99;

interface TypedProps {
  label: string;
  value: string;
  onType(value: string): void;
}

const CountInput = ({ label, value, onType }: TypedProps): VNode => (
  <input
    inputMode="numeric"
    autocomplete="off"
    aria-label={label}
    value={value}
    onFocus={({ currentTarget }) => currentTarget.select()}
    onInput={({ currentTarget }) => onType(currentTarget.value)}
  />
);

const CountField = (props: TypedProps & { class?: string }): VNode => (
  <label class={`field ${props.class ?? ''}`}>
    <span>{props.label}</span>
    <CountInput {...props} />
  </label>
);

function Stepper({ of, value, onType }: Omit<TypedProps, 'label'> & { of: number }): VNode {
  const step = (by: number) => (): void =>
    onType(String(clamp((countOf(value) || 0) + by, 0, MOST_COUNTED)));
  return (
    <div>
      {brass(of)}
      <IconButton label={words.oneMore(of)} path="M5 12h14M12 5v14" onClick={step(1)} />
      <CountInput label={words.countIn(of)} value={value} onType={onType} />
      <IconButton label={words.oneFewer(of)} path="M5 12h14" onClick={step(-1)} />
    </div>
  );
}

/** The sum, step by step: first the sets, then what is left over in each compartment. */
function Steps({ counts, format }: { counts: number[]; format: Format }): VNode {
  const { sets, setPoints, spare, sparePoints } = addUp(counts);
  const line = (label: string, points: number): VNode => (
    <tr>
      <th scope="row">{label}</th>
      <td>{points}</td>
    </tr>
  );
  return (
    <table class={styles.steps}>
      <caption class="aside">{words.discsOf(discsIn(counts), discsOf(format))}</caption>
      <tbody>
        {line(words.setsLine(sets), setPoints)}
        {spare.map((n, at) => n > 0 && line(words.spareLine(n, VALUES[at]), sparePoints[at]))}
      </tbody>
    </table>
  );
}

interface Props {
  draft: Draft;
  /** Why the game was not taken. */
  problem: string;
  onChange(change: Partial<Draft>): void;
  /** The button that takes it. */
  children: VNode;
}

export function GameFields({ draft, problem, onChange, children }: Props): VNode {
  const { date, format, isTotal, total, counts, firstRound } = draft;
  const read = resultOf(draft);
  // Half a total is not wrong yet.
  const [result, why] =
    typeof read === 'string' ? [null, !isTotal && read] : [read, false as const];
  return (
    <div class={styles.game}>
      <div class={styles.terms}>
        <label class="field">
          <span>{words.date}</span>
          <input
            type="date"
            value={date}
            onInput={({ currentTarget }) => onChange({ date: currentTarget.value })}
          />
        </label>
        <Choice
          label={words.format}
          options={FORMATS.map((each) => [each, sheetWords.formats[each]] as const)}
          value={format}
          onChoose={(each) => onChange({ format: each })}
        />
        <div class={styles.ways} role="group" aria-label={words.way}>
          {[false, true].map((each) => (
            <Button aria-pressed={each === isTotal} onClick={() => onChange({ isTotal: each })}>
              {each ? words.byTotal : words.byCounts}
            </Button>
          ))}
        </div>
      </div>
      {isTotal ? (
        <CountField
          class={styles.total}
          label={words.total}
          value={total}
          onType={(typed) => onChange({ total: typed })}
        />
      ) : (
        <div class={styles.steppers} data-repeats>
          {VALUES.map((value, at) => (
            <Stepper
              of={value}
              value={counts[at]}
              onType={(typed) => onChange({ counts: counts.with(at, typed) })}
            />
          ))}
        </div>
      )}
      <div class={styles.result}>
        <CountField
          class={styles.first}
          label={words.firstRoundField}
          value={firstRound}
          onType={(typed) => onChange({ firstRound: typed })}
        />
        <div class={styles.taking}>
          <p role="status">{result && words.scoreIs(result.score)}</p>
          {children}
        </div>
        <Message text={problem || why} />
        {result?.counts && <Steps counts={result.counts} format={format} />}
      </div>
    </div>
  );
}
