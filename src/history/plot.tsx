import type { VNode } from 'preact';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { dayAndMonth, monthAndYear, weekdayAndTime } from './dates.ts';
import type { Rules } from './selection.ts';
import { spanOf, type Trend } from './trend.ts';

/** Dashes as well as colours, for those who see the colours alike. */
export const INKS: Record<Rules, { stroke: string; dash: number[]; border: string }> = {
  classic: { stroke: '#1e4e48', dash: [], border: 'solid' },
  federation: { stroke: '#a3341d', dash: [7, 4], border: 'dashed' },
  '20-2': { stroke: '#7a5410', dash: [2, 3], border: 'dotted' },
  quick: { stroke: '#24579e', dash: [12, 3, 2, 3], border: 'double' },
  'triple-count': { stroke: '#6b2f7a', dash: [], border: 'solid' },
  switch: { stroke: '#3d5a12', dash: [7, 4], border: 'dashed' },
  'ten-pack': { stroke: '#8f2450', dash: [2, 3], border: 'dotted' },
  'no-sides': { stroke: '#3a3a3a', dash: [12, 3, 2, 3], border: 'double' },
  position: { stroke: '#0f5f75', dash: [7, 4], border: 'dashed' },
};

/** It has a name where there are several people's. */
export type Line = Trend & { stroke: string; name?: string };

const DAY = 86_400_000;

function axesFor(box: HTMLElement): UPlot.Axis[] {
  const { fontSize, fontFamily, color } = getComputedStyle(box);
  const em = Math.round(parseFloat(fontSize));
  const common = { font: `${em}px ${fontFamily}`, stroke: color, ticks: { show: false } };
  // uPlot's own time axis speaks only English.
  const time: UPlot.Axis = {
    ...common,
    size: 2 * em,
    space: 1,
    grid: { show: false },
    splits(_plot, _axis, from, to) {
      const length = Math.max(1, Math.min(4, Math.floor(box.clientWidth / (8 * em))));
      return Array.from({ length }, (_, mark) => from + ((mark + 0.5) / length) * (to - from));
    },
    values({ scales: { x } }, marks) {
      const span = (x.max ?? 0) - (x.min ?? 0);
      if (span < 4 * DAY) return marks.map(weekdayAndTime);
      return marks.map(span < 300 * DAY ? dayAndMonth : monthAndYear);
    },
  };
  const score: UPlot.Axis = {
    ...common,
    size: 2.6 * em,
    space: 2 * em,
    incrs: [5, 10, 20, 50, 100, 200, 500],
    grid: { stroke: '#a9793540', width: 1 },
  };
  return [time, score];
}

function draw(box: HTMLElement, trends: Line[]): UPlot {
  const lines = trends.map(({ rules, points, stroke }): UPlot.Series => {
    const { dash } = INKS[rules];
    return {
      stroke,
      dash: dash.map((length) => length * devicePixelRatio),
      width: 2,
      spanGaps: true,
      points: { show: points.length <= 20, size: 7, fill: stroke },
    };
  });
  const tables = trends.map(({ points }): UPlot.AlignedData => [
    points.map(({ at }) => at),
    points.map(({ score }) => score),
  ]);
  const options: UPlot.Options = {
    width: box.clientWidth,
    height: box.clientHeight,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: spanOf(trends) },
      y: { range: (_plot, low, high) => [Math.max(low - 10, 0), high + 10] },
    },
    axes: axesFor(box),
    series: [{}, ...lines],
  };
  return new UPlot(options, UPlot.join(tables), box);
}

/** Its lettering follows the text size, so a resize draws it anew. */
export function Plot({ lines, label }: { lines: Line[]; label: string }): VNode {
  function keepDrawn(box: HTMLElement | null): () => void {
    let plot: UPlot | undefined;
    const observer = new ResizeObserver(() => {
      plot?.destroy();
      if (box) plot = draw(box, lines);
    });
    if (box) observer.observe(box);
    return () => {
      observer.disconnect();
      plot?.destroy();
    };
  }
  return <div class="plot" role="img" aria-label={label} ref={keepDrawn} />;
}
