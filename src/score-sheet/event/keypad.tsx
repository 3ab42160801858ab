// A phone's own number pad has no Enter and no space, and would cover the grid.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, IconButton } from '../../shell/ui/controls.tsx';
import { DOUBLE_TAP } from '../../shell/ui/double-tap.ts';
import type { Entry } from './entry.ts';
import { eventWords as text } from './words.ts';

const ICONS = {
  erase: 'M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6',
  next: 'M19 5v8H5M10 8l-5 5 5 5',
  hideKeypad: 'M6 9l6 6 6-6',
};

export function Keypad({ entry }: { entry: Entry }): VNode {
  const movedOn = useRef(-Infinity);
  function change(to: (typed: string) => string): void {
    movedOn.current = -Infinity;
    entry.change(to);
  }
  // Digits may repeat at any speed. A double tap on Next would skip a player unseen.
  function next({ timeStamp }: Event): void {
    if (timeStamp - movedOn.current > DOUBLE_TAP.time) entry.next(1);
    movedOn.current = timeStamp;
  }
  const sign = (own: string, label?: string): VNode => (
    <Button tabIndex={-1} aria-label={label} onClick={() => change((typed) => typed + own)}>
      {own}
    </Button>
  );
  const digits = (all: string): VNode[] => [...all].map((digit) => sign(digit));
  const icon = (name: keyof typeof ICONS, onClick: (event: Event) => void): VNode => (
    <IconButton
      class={name === 'next' ? 'icon main' : 'icon'}
      tabIndex={-1}
      label={text[name]}
      path={ICONS[name]}
      onClick={onClick}
    />
  );
  return (
    <div class="keypad" role="group" aria-label={text.keypad} data-repeats>
      {digits('123')}
      {icon('erase', () => change((typed) => typed.slice(0, -1)))}
      {digits('456')}
      {sign('+', text.nextCount)}
      {digits('789')}
      {icon('next', next)}
      {icon('hideKeypad', () => entry.closeKeypad())}
      {digits('0')}
    </div>
  );
}
