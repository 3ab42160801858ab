/** ms and px. Two taps this close are one gesture. */
export const DOUBLE_TAP = { time: 350, distance: 30 };
const CONTROLS = 'button, a, label, input';

/**
 * Keeps the second half of a double tap from pressing anything: neither the same button again, nor
 * whatever the first half has put in its place. A control that is meant for quick taps, as a stepper
 * is, stands within `data-repeats`.
 */
export function ignoreDoubleTaps(): void {
  let down: PointerEvent | undefined;
  let pressed: PointerEvent | undefined;
  let pressedOn: Element | undefined;

  const isSecond = ({ detail }: UIEvent, tap: PointerEvent): boolean =>
    tap.pointerType === 'mouse'
      ? detail > 1
      : pressed !== undefined &&
        pressed !== tap &&
        tap.timeStamp - pressed.timeStamp < DOUBLE_TAP.time &&
        Math.hypot(tap.clientX - pressed.clientX, tap.clientY - pressed.clientY) <
          DOUBLE_TAP.distance;

  function onClick(event: MouseEvent): void {
    // A click with no pointer behind it comes from a key or a screen reader.
    if (!down || event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest(CONTROLS);
    const repeats = control?.closest('[data-repeats]');
    // What was pressed first may have made way for this one.
    if (!control || (repeats && pressedOn?.isConnected !== false)) return;
    if (!isSecond(event, down)) return void ([pressed, pressedOn] = repeats ? [] : [down, control]);
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onDown(event: PointerEvent): void {
    down = event;
    // A board takes its touches as they begin, and never sees a click.
    const onBoard = event.target instanceof Element && !event.target.closest(CONTROLS);
    if (onBoard && isSecond(event, event)) event.stopImmediatePropagation();
  }

  addEventListener('pointerdown', onDown, true);
  addEventListener('click', onClick, true);
}
