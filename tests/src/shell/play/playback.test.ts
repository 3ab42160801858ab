import { afterEach, expect, test, vi } from 'vitest';
import { Pause } from '../../../../src/shell/play/pause.ts';
import { playback } from '../../../../src/shell/play/playback.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function playOnDisplay(hertz, signal = new AbortController().signal) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('requestAnimationFrame', (draw) =>
    setTimeout(() => draw(performance.now()), 1000 / hertz),
  );
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const run = { pause: new Pause(), times: [], endedAt: null };
  const began = performance.now();
  playback(1.5, (time) => run.times.push(time), run.pause, signal).then(() => {
    run.endedAt = performance.now() - began;
  });
  return run;
}

test.each([30, 60, 120])('a slide takes its own time at %i Hz', async (hertz) => {
  const run = playOnDisplay(hertz);
  await vi.advanceTimersByTimeAsync(3000);
  expect(run.endedAt).toBeGreaterThanOrEqual(1500);
  expect(run.endedAt).toBeLessThan(1501 + 1000 / hertz);
  expect(run.times.at(-1)).toBe(1.5);
});

test('time stands still until every reason to pause has gone', async () => {
  const run = playOnDisplay(100);
  await vi.advanceTimersByTimeAsync(500);
  run.pause.set('upright', true);
  run.pause.set('hidden', true);
  await vi.advanceTimersByTimeAsync(1000);
  run.pause.set('upright', false);
  await vi.advanceTimersByTimeAsync(1000);
  expect(run.times.at(-1)).toBeCloseTo(0.5);
  run.pause.set('hidden', false);
  await vi.advanceTimersByTimeAsync(100);
  expect(run.times.at(-1)).toBeCloseTo(0.6);
});

test('after an abort nothing is drawn and nothing follows', async () => {
  const leaving = new AbortController();
  const run = playOnDisplay(100, leaving.signal);
  await vi.advanceTimersByTimeAsync(100);
  leaving.abort();
  await vi.advanceTimersByTimeAsync(3000);
  expect(run).toMatchObject({ endedAt: null, times: { length: 10 } });
});
