import { gameKey } from '../shell/ui/keyboard.ts';
import { pause } from '../shell/play/pause.ts';
import { isFence } from './geometry.ts';
import type { Grid } from './grid.ts';
import type { Command } from './panel.ts';
import type { Controller } from './controller.ts';

const ARROWS: Record<string, [number, number] | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};

const COMMANDS: Record<string, Command | undefined> = {
  f: 'fence',
  t: 'turn',
  u: 'undo',
  y: 'redo',
  h: 'hint',
  w: 'ways',
  m: 'moves',
};

/** Enter and Space need no code: they press the button that has the focus. */
export function listenToKeys(grid: Grid, controller: Controller, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (pause.on) return;
    const key = gameKey(event);
    const [arrow, command] = [ARROWS[key], COMMANDS[key]];
    if (arrow) {
      grid.moveCursor(...arrow);
      if (isFence(grid.cursor)) controller.hold(grid.cursor);
    } else if (command && !event.repeat) {
      grid.pointAt(grid.cursor, true);
      controller.run(command);
    } else return;
    event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal });
}
