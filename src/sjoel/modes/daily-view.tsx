// A day's problem: its board, its form and its medals. The words are there at once, and the rest fills in.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../../worker/sjoel/computer/day.ts';
import type { ScoredName } from '../../../worker/sjoel/rule-sets.ts';
import { medalNames, MEDALS, Stars, type Medal } from '../../results/medal.tsx';
import { ruleNames } from '../../results/rule-names.ts';
import { paint } from '../../shell/ui/painting.ts';
import { matchWords } from '../match/words.ts';
import { drawDayBoard, SHAPE } from './daily-board.ts';
import { problemNow } from './daily-problem.ts';
import { dayWords } from './daily-words.ts';
import './daily.css';

function BoardPicture({ problem, label }: { problem?: Problem; label: string }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [{ current }, shown] = [frame, new AbortController()];
    if (current && problem) paint(current, (pen) => drawDayBoard(pen, problem), shown.signal);
    return () => {
      shown.abort();
      current?.replaceChildren();
    };
  }, [problem]);
  return (
    <div
      ref={frame}
      class="day-board"
      style={{ aspectRatio: SHAPE }}
      role="img"
      aria-label={label}
    />
  );
}

interface Props {
  date: string;
  rules: ScoredName;
  /** The one that the player has won. */
  medal: Medal | null;
}

export function DayProblem({ date, rules, medal }: Props): VNode {
  const problem = problemNow(date, rules);
  return (
    <div class="problem">
      <BoardPicture problem={problem} label={dayWords.board(ruleNames[rules])} />
      <p>
        <strong>{ruleNames[rules]}</strong> {matchWords.about[rules]}
      </p>
      <ul class="medals" aria-label={dayWords.medals} aria-busy={!problem}>
        {MEDALS.map((each) => (
          <li class={each === medal ? `${each} won` : each}>
            <span class="coin">
              <Stars medal={each} />
            </span>
            <span>
              {medalNames[each]} <b>{problem?.medals[each] ?? '…'}</b>
              {each === medal && <span class="unseen">{`, ${dayWords.yours}`}</span>}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
