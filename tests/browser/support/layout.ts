import { expect } from 'vitest';

/** Every control of the top card, or else of the page, is on screen and a finger wide, or can be scrolled there if that is meant. */
export async function expectUsable(page, { scrolls = false } = {}) {
  const faults = await page.evaluate((mayScroll) => {
    const scope =
      [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
    const controls = [...scope.querySelectorAll('button, a, input, select')];
    const readings = [
      ...scope.querySelectorAll('[role=status], .counts, .tally, .side p, canvas, h1'),
    ];
    if (controls.length === 0) return ['There are no controls.'];
    return [...controls, ...readings]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .flatMap((element) => {
        if (mayScroll) element.scrollIntoView({ block: 'nearest' });
        const box = element.getBoundingClientRect();
        const frame = element.closest('dialog')?.getBoundingClientRect() ?? box;
        const name = element.ariaLabel || element.textContent || element.outerHTML;
        // Quoridor's squares and grooves are as large as the screen lets a board of nine be.
        const isTarget = controls.includes(element) && !element.dataset.move;
        const small = isTarget && Math.min(box.width, box.height) < 43.99;
        const off =
          box.left < Math.max(frame.left, 0) - 0.5 ||
          box.top < Math.max(frame.top, 0) - 0.5 ||
          box.right > Math.min(frame.right, innerWidth) + 0.5 ||
          box.bottom > Math.min(frame.bottom, innerHeight) + 0.5;
        return [small && `${name} is too small`, off && `${name} is cut off`].filter(Boolean);
      });
  }, scrolls);
  expect(faults).toEqual([]);
}
