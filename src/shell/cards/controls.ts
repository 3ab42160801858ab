import { hasKeys, hasMouse, hasTouch } from '../ui/devices.ts';
import { el } from '../ui/dom.ts';
import { words } from '../language/words.ts';

/** What to do, and what it does. */
type Controls = string[][];

/** A game's controls for "how to play": only those that this player has. */
export function controlLists(all: Record<'touch' | 'mouse' | 'keys', Controls>): Node[] {
  const has = { touch: hasTouch(), mouse: hasMouse(), keys: hasKeys() };
  return (['touch', 'mouse', 'keys'] as const)
    .filter((device) => has[device])
    .map((device) => {
      const items = all[device].map(([act, does]) =>
        el('li', {}, el(device === 'keys' ? 'kbd' : 'b', {}, act), ' ', does),
      );
      const heading = el('h2', {}, words.controls[device]);
      return el('section', { class: 'controls' }, heading, el('ul', {}, ...items));
    });
}
