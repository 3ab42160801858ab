// What is said around the board, and for how long.
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Figures, Meter } from '../../../src/sjoel/drawing/gauge.tsx';
import { Scoreboard } from '../../../src/sjoel/drawing/scoreboard.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';

const { board } = RULE_SETS.classic;
let scoreboard;
beforeEach(() => {
  vi.useFakeTimers();
  scoreboard = new Scoreboard(null);
});
afterEach(() => vi.useRealTimers());

test('a line has its whole time, even if the same words were said just before', () => {
  scoreboard.refuse('Too soft');
  vi.advanceTimersByTime(2000);
  scoreboard.refuse('Too soft');
  vi.advanceTimersByTime(2000);
  expect(scoreboard.refusal.value).toEqual({ text: 'Too soft' });
  vi.advanceTimersByTime(500);
  expect(scoreboard.refusal.value).toBeNull();
});

test('the most pressing hint is shown, and the next player gets none of them', () => {
  scoreboard.setHint('aid', 'Easy');
  scoreboard.setHint('coach', 'Go for the 4');
  expect(scoreboard.hint.value.text).toBe('Go for the 4');
  scoreboard.setHint('coach', null);
  expect(scoreboard.hint.value.text).toBe('Easy');
  scoreboard.refuse('No disc');
  scoreboard.markSet('1 set');
  scoreboard.clear();
  const { hint, refusal, newSet } = scoreboard;
  expect([hint.value, refusal.value, newSet.value]).toEqual([undefined, null, null]);
});

test('a turn that ends takes its own panel away, and never that of the next', () => {
  const [first, second] = [new AbortController(), new AbortController()];
  scoreboard.showPanel('rivals', 'first', first.signal);
  scoreboard.showPanel('rivals', 'second', second.signal);
  first.abort();
  expect(scoreboard.panels.rivals.value).toBe('second');
  second.abort();
  expect(scoreboard.panels.rivals.value).toBeNull();
});

test.each([
  [null, /^$/, false],
  ['free', /^Free hand$/, false],
  ['guided', /^Power 75%Lane on the 3/, false],
  ['easy', /^Power 75%Lane on the 3/, true],
])('with the aid %s, the gauge tells no more than that aid does', (aid, text, hasSweetSpot) => {
  const { gauge } = scoreboard;
  gauge.show({ lane: board.gateCentres[1], angle: 0, power: 0.75 }, aid, board);
  expect(render(h(Figures, { gauge })).replaceAll(/<[^>]*>/g, '')).toMatch(text);
  const meter = render(h(Meter, { gauge }));
  expect(meter).toContain('aria-valuenow="75"');
  expect(meter.includes('sweet-spot')).toBe(hasSweetSpot);
});
