/**
 * As `setInterval`, until the signal aborts. In a tab that has been hidden for five minutes, Chrome runs
 * an interval, or a timer set by a timer, once a minute. So each timer here is set by a message.
 */
export function steadyInterval(tick: () => void, ms: number, signal: AbortSignal): void {
  const { port1, port2 } = new MessageChannel();
  let timer = 0;
  function wait(): void {
    if (signal.aborted) return;
    timer = setTimeout(() => {
      port2.postMessage(null);
      tick();
    }, ms);
  }
  port1.addEventListener('message', wait);
  port1.start();
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    port1.close();
  });
  wait();
}
