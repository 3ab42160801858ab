// A large backup takes many seconds, in which the page must go on drawing.
import type { Tell } from '../shell/storage/store.ts';

const BATCH = 2000;

/** A timer would wait a second each time in a tab that is hidden. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });

/** Gives the items in order, and after each batch tells how far that is and lets the page draw. */
export async function* paced<Item>(items: Item[], tell?: Tell): AsyncGenerator<Item> {
  for (const [at, item] of items.entries()) {
    if (at > 0 && at % BATCH === 0) {
      tell?.(at / items.length);
      await nextTask();
    }
    yield item;
  }
}
