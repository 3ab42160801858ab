// Storage that goes wrong under a page.

/** From now on every write fails as on a full disk, until it is emptied. */
export const fillDisk = (page, isFull = true) =>
  page.evaluate((full) => {
    window.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = !full
      ? window.put
      : () => {
          throw new DOMException('No room', 'QuotaExceededError');
        };
  }, isFull);

/** Runs in the page. */
export function allowOutages() {
  if (location.href === 'about:blank') return;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    if (sessionStorage.outage) throw new DOMException('Connection lost', 'UnknownError');
    return transaction.apply(this, args);
  };
}

/** Storage fails from before a reload until the page has said so, and `meanwhile` is done. */
export async function reloadInOutage(page, meanwhile) {
  await page.evaluate(() => void (sessionStorage.outage = 'on'));
  await page.reload();
  await page.getByText('cannot be read just now').first().waitFor();
  await page.clock.runFor(2500);
  await meanwhile();
  await page.evaluate(() => delete sessionStorage.outage);
}

export const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
