import { expect } from 'vitest';
import { status, stored } from './app.ts';

export const route = '#/quoridor';
export const linked = (moves, company = 'p') =>
  `${route}/1-${company}-7-${moves.replaceAll(' ', '.')}-end`;
export const at = (page, move) => page.locator(`[data-move="${move}"]`);
export const note = (page) => page.locator('.note').textContent();
export const says = (page, text) => expect.poll(() => status(page)).toMatch(text);
export const saved = async (page) =>
  ((await stored(page, 'save:quoridor')) ?? (await stored(page, 'save:quoridor:link')))?.moves;
