// The far end of the board as its player sees it, with a mark where each disc came to the bar.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { VALUES, WIDTH } from '../../../worker/sjoel/board.ts';
import type { Fate, Mark } from '../../../worker/sjoel/habits/marks.ts';
import type { Cause, Study } from '../../../worker/sjoel/habits/study.ts';
import { penOf, type Pen } from '../../shell/ui/canvas.ts';
import { BEECH, drawPlank, STEAMED_BEECH, type Timber } from '../../shell/ui/wood.ts';
import { swarm } from './swarm.ts';
import { habitWords } from './words.ts';
import styles from './picture.module.css';

type Shown = Pick<Study, 'marks' | 'gateCentres' | 'gateWidth'>;

// In cm, from the top of the picture down.
const RAIL = 1.5;
const BREADTH = WIDTH + 2 * RAIL;
const BAR = { top: 8.5, figure: 10.4, arch: 12.3, foot: 14 };
const HEIGHT = 25;
const DIVIDER = 0.9;
const PIXELS_PER_CM = 24;
const BAR_TIMBER: Timber = { base: '146 86 42', dark: '76 36 10', light: '196 132 76' };

/** Each has a shape of its own, in a box from -1 to 1. */
const SHAPES: Record<Fate, string> = {
  in: 'M-.85 0a.85 .85 0 1 0 1.7 0a.85 .85 0 1 0-1.7 0',
  nudged: 'M0-.9L.9.7H-.9z',
  stopped: 'M-.6-.6L.6.6M.6-.6L-.6.6',
  short: 'M-.85-.3H.85V.3H-.85z',
  back: 'M0 .9L.9-.7H-.9z',
  foul: 'M-.7-.7H.7V.7H-.7zM-.7.7L.7-.7',
};

const SIDE: Partial<Record<Cause, number>> = {
  pullsLeft: -1,
  startsLeft: -1,
  pullsRight: 1,
  startsRight: 1,
};

function drawWood(pen: Pen, { gateCentres, gateWidth }: Shown): void {
  const along = (left: number, width: number, length: number, timber: Timber): void => {
    pen.save();
    pen.transform(0, 1, 1, 0, 0, 0);
    drawPlank(pen, { x: 0, y: left, length, width }, timber, Math.round(left));
    pen.restore();
  };
  pen.setTransform(PIXELS_PER_CM, 0, 0, PIXELS_PER_CM, RAIL * PIXELS_PER_CM, 0);
  along(0, WIDTH, HEIGHT, BEECH);
  for (const left of [-RAIL, WIDTH]) along(left, RAIL, HEIGHT, STEAMED_BEECH);
  for (const [gate, centre] of gateCentres.slice(1).entries())
    along((centre + gateCentres[gate] - DIVIDER) / 2, DIVIDER, BAR.top, STEAMED_BEECH);

  pen.save();
  pen.beginPath();
  pen.moveTo(-RAIL, BAR.foot);
  for (const centre of gateCentres) {
    const [left, right] = [centre - gateWidth / 2, centre + gateWidth / 2];
    pen.lineTo(left, BAR.foot);
    pen.arcTo(left, BAR.arch, right, BAR.arch, 1.2);
    pen.arcTo(right, BAR.arch, right, BAR.foot, 1.2);
    pen.lineTo(right, BAR.foot);
  }
  pen.lineTo(WIDTH + RAIL, BAR.foot);
  pen.lineTo(WIDTH + RAIL, BAR.top);
  pen.lineTo(-RAIL, BAR.top);
  pen.shadowColor = 'rgb(40 16 0 / 0.6)';
  pen.shadowBlur = 0.7 * PIXELS_PER_CM;
  pen.fill();
  pen.shadowBlur = 0;
  pen.clip();
  drawPlank(
    pen,
    { x: -RAIL, y: BAR.top, length: BREADTH, width: BAR.foot - BAR.top },
    BAR_TIMBER,
    4,
  );
  pen.restore();
}

/** A disc counts at the gate that it came nearest to. */
function inWords({ marks, gateCentres, gateWidth }: Shown): string {
  const apart = gateCentres[1] - gateCentres[0];
  const gates = gateCentres.map((centre, gate) => {
    const offs = marks
      .map(({ y }) => y - centre)
      .filter((off) => off >= -apart / 2 && off < apart / 2);
    const left = offs.filter((off) => off < -gateWidth / 4).length;
    const right = offs.filter((off) => off > gateWidth / 4).length;
    return habitWords.atGate(VALUES[gate], left, offs.length - left - right, right);
  });
  return [habitWords.picture, ...gates].join(' ');
}

function marked(marks: Mark[]): VNode[] {
  // Ten games have smaller marks than one.
  const size = Math.min(17 / Math.sqrt(marks.length), 2.1);
  const drawn = ({ y, fate }: Mark, down: number): VNode => (
    <path
      class={styles[fate]}
      d={SHAPES[fate]}
      transform={`translate(${y.toFixed(2)} ${down.toFixed(2)}) scale(${(size / 2).toFixed(2)})`}
    />
  );
  const [inside, outside] = [true, false].map((isIn) =>
    marks.filter(({ fate }) => (fate === 'in') === isIn),
  );
  return [
    ...swarm(inside, size, BAR.top - 0.5).map((mark) => drawn(mark, BAR.top - 0.25 - mark.out)),
    ...swarm(outside, size, HEIGHT - BAR.foot - 0.6).map((mark) =>
      drawn(mark, BAR.foot + 0.3 + mark.out),
    ),
  ];
}

/** The bar points out the `cause`, if that is a side or a compartment. */
export function Picture({ cause, ...shown }: Shown & { cause?: Cause }): VNode {
  const { marks, gateCentres, gateWidth } = shown;
  const wood = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (wood.current && drawWood(penOf(wood.current), shown)), [gateWidth]);
  const side = cause && SIDE[cause];
  return (
    <div class={styles.picture} role="img" aria-label={inWords(shown)}>
      <canvas ref={wood} width={BREADTH * PIXELS_PER_CM} height={HEIGHT * PIXELS_PER_CM} />
      <svg viewBox={`${-RAIL} 0 ${BREADTH} ${HEIGHT}`} aria-hidden="true">
        {gateCentres.map((centre, gate) => (
          <g transform={`translate(${centre} ${BAR.figure})`}>
            <path
              class={styles.middle}
              d={`M0 ${-BAR.figure}V${BAR.top - BAR.figure}M0 ${BAR.arch - BAR.figure}V${HEIGHT}`}
            />
            <circle
              class={cause === `starved${VALUES[gate]}` ? styles.starved : styles.roundel}
              r={1.45}
            />
            <text y={0.75}>{VALUES[gate]}</text>
            {side && (
              <path
                class={styles.arrow}
                d="M2.1 0H4.4M3.5-.8L4.4 0 3.5.8"
                transform={`scale(${side} 1)`}
              />
            )}
          </g>
        ))}
        {marked(marks)}
      </svg>
    </div>
  );
}

/** What the marks that are there mean, and how many there are of each. */
export const Key = ({ marks }: Pick<Study, 'marks'>): VNode => (
  <ul class={styles.key}>
    {(Object.keys(SHAPES) as Fate[]).map((fate) => {
      const count = marks.filter((mark) => mark.fate === fate).length;
      return (
        count > 0 && (
          <li>
            <svg viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
              <path class={styles[fate]} d={SHAPES[fate]} />
            </svg>
            <span>{habitWords.fates[fate]}</span> <b>{count}</b>
          </li>
        )
      );
    })}
  </ul>
);
