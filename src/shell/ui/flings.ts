/**
 * Chromium takes a flick for a fling even where nothing scrolls, and spends the next tap on stopping
 * it. So where a board has the touches to itself, the browser is told that they are used.
 */
export function stopFlings(stage: HTMLElement): void {
  let isOwn = false;
  const onStart = (event: TouchEvent): void => {
    isOwn = event
      .composedPath()
      .some((each) => each instanceof Element && getComputedStyle(each).touchAction === 'none');
  };
  const onMove = (event: TouchEvent): void => {
    // A finger that wavers on a button still presses it.
    const onButton = event.target instanceof Element && event.target.closest('header, .offer');
    if (isOwn && !onButton && event.cancelable) event.preventDefault();
  };
  stage.addEventListener('touchstart', onStart, { passive: true });
  stage.addEventListener('touchmove', onMove, { passive: false });
}
