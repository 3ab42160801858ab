import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RADIUS } from '../../../worker/sjoel/board.ts';
import { device, players } from '../../results/device.ts';
import { ifReadable } from '../../shell/storage/device-store.ts';
import { penOf } from '../../shell/ui/canvas.ts';
import { drawDisc } from '../top-down/discs.ts';
import style from './finish-picker.module.css';
import { finishOf } from './finishes.ts';
import { chooseFinish, wonBy, type Won } from './won.ts';
import { prizeWords } from './words.ts';

/** Pixels across, which is sharp on a dense screen. */
const SIZE = 144;

/** A disc with the finish of that rung, or of plain beech for 0. It is 1em across, and only a picture. */
export function FinishSwatch({ rung }: { rung: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const [pen, scale] = [penOf(canvas.current), SIZE / 2 / RADIUS];
    pen.setTransform(scale, 0, 0, scale, SIZE / 2, SIZE / 2);
    drawDisc(pen, 'out', finishOf(rung));
  }, [rung]);
  return <canvas ref={canvas} class={style.swatch} width={SIZE} height={SIZE} aria-hidden="true" />;
}

const nameOf = (rung: number): string => prizeWords.finishes[rung - 1] ?? prizeWords.plain;

/** The current player chooses among the finishes that they have won. Before the first, it shows nothing. */
export function FinishPicker(): VNode | null {
  const player = players.current;
  const [won, setWon] = useState<Won>();
  useEffect(() => void ifReadable(wonBy(device, player)).then(setWon), [player]);
  if (!won?.rungs) return null;
  const choose = (finish: number): void => {
    setWon({ ...won, finish });
    void chooseFinish(device, player, finish);
  };
  return (
    <fieldset class={style.finishes}>
      <legend>
        {prizeWords.yourDiscs}
        <span aria-hidden="true">: {nameOf(won.finish)}</span>
      </legend>
      {Array.from({ length: won.rungs + 1 }, (_, rung) => (
        <label key={rung} title={nameOf(rung)}>
          <FinishSwatch rung={rung} />
          <input
            type="radio"
            name="finish"
            checked={rung === won.finish}
            aria-label={nameOf(rung)}
            onChange={() => choose(rung)}
          />
        </label>
      ))}
    </fieldset>
  );
}
