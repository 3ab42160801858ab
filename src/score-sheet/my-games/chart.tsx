import type { VNode } from 'preact';
import styles from './my-games.module.css';
import { words } from './words.ts';

const MOST_CHARTED = 30;
/** Per cent of the width. */
const MARGIN = 3;

/** The last scores between two round numbers, and the target as a dashed line. */
export function Chart({ all, target }: { all: number[]; target: number | null }): VNode {
  const scores = all.slice(-MOST_CHARTED);
  const shown = target === null ? scores : [...scores, target];
  const low = Math.max(0, 10 * Math.ceil(Math.min(...shown) / 10 - 1));
  const high = 10 * Math.floor(Math.max(...shown) / 10 + 1);
  const x = (at: number): string => `${MARGIN + ((100 - 2 * MARGIN) * at) / (scores.length - 1)}%`;
  const y = (score: number): string => `${(100 * (high - score)) / (high - low)}%`;
  const marks = [high, (high + low) / 2, low];
  const level = (score: number, kind: string): VNode => (
    <line class={kind} x1="0" x2="100%" y1={y(score)} y2={y(score)} />
  );
  return (
    <figure class={styles.chart}>
      <svg role="img" aria-label={scores.join(', ')}>
        {marks.map((mark) => (
          <>
            {level(mark, styles.rule)}
            <text x="-6" y={y(mark)}>
              {mark}
            </text>
          </>
        ))}
        {target !== null && level(target, styles.target)}
        {scores.map((score, at) => (
          <>
            {at > 0 && <line x1={x(at - 1)} y1={y(scores[at - 1])} x2={x(at)} y2={y(score)} />}
            <circle cx={x(at)} cy={y(score)} r="3.5" />
          </>
        ))}
      </svg>
      <figcaption class="aside">{words.chart(scores.length, target !== null)}</figcaption>
    </figure>
  );
}
