// A finger whose touches carry their own times, so that a double tap is one on any machine.

/** Runs in the page: counts the clicks that touches give, and names the controls that take them. */
export function watchClicks() {
  Object.assign(window, { clicks: 0, pressed: [] });
  addEventListener('click', () => window.clicks++, true);
  addEventListener('click', (event) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const control = path.find((node) => node.matches('button, a, label, input'));
    // Named here, and not by the app's own mark, so that a mark too many is found.
    const quick = '.stepper, .heap, [data-move], [aria-label^="One slide"]';
    const repeats = path.some((node) => node.matches(quick));
    if (control && !repeats) window.pressed.push(control.ariaLabel ?? control.textContent);
  });
}

/** Scrolls to a control of the last look. Null if something lies over it. */
export const spotOf = (page, { index }) =>
  page.evaluate((at) => {
    const control = window.reach[at];
    control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
  }, index);

export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  let time = Date.now();
  const send = (type, touchPoints, after) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (time += after) / 1000,
    });
  return {
    /** `after` is the ms from the last touch's start. Gives the names of what was pressed. */
    async tap(spot, after = 1000) {
      await page.evaluate(() => Object.assign(window, { clicks: 0, pressed: [] }) && undefined);
      await send('touchStart', [spot], after - 40);
      await send('touchEnd', [], 40);
      return page.evaluate(async () => {
        // The click follows the touch by a frame or so. A board may take the touch and give none.
        for (let frames = 0; frames < 6 && window.clicks === 0; frames++)
          await new Promise((resolve) => {
            const observer = new ResizeObserver(() => resolve(observer.disconnect()));
            observer.observe(document.documentElement);
          });
        return window.pressed;
      });
    },
    async pull(from, to) {
      await send('touchStart', [from], 1000);
      await send('touchMove', [to], 100);
      await send('touchEnd', [], 200);
    },
  };
}
