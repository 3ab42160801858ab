import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { WorkerClient } from '../../../../src/shell/play/worker-client.ts';

afterEach(() => vi.useRealTimers());

const never = () => new Promise(() => {});

/** A client whose first worker answers with the first function, its second with the second. */
function clientOf(...answers) {
  const workers = [];
  const spawn = () => {
    const { port1, port2 } = new MessageChannel();
    expose({ answer: answers[workers.length] }, port2);
    workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return port1;
  };
  const client = new WorkerClient(spawn, 60_000);
  const ended = () => workers.map(({ terminate }) => terminate.mock.calls.length);
  return { client, ended, ask: () => client.call((api) => api.answer()) };
}

test('a cancelled call is not tried again, and the next call gets a new worker', async () => {
  const { client, ended, ask } = clientOf(never, () => 'e2');
  const asked = ask();
  client.cancel();
  await expect(asked).rejects.toThrow('cancelled');
  expect(ended()).toEqual([1]);
  expect([await ask(), await ask(), ended()]).toEqual(['e2', 'e2', [1, 0]]);
});

test('a silent worker is replaced once, with five times the patience', async () => {
  vi.useFakeTimers();
  const { ended, ask } = clientOf(never, never);
  const failure = ask().catch((error) => error.message);
  await vi.advanceTimersByTimeAsync(6 * 60_000 - 1);
  expect(ended()).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(1);
  expect([await failure, ended()]).toEqual(['silent', [1, 1]]);
});
