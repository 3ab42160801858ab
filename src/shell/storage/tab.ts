// What a tab keeps over a reload, and no longer. Nothing that a player would miss depends on it.

export function fromTab<Kept>(key: string): Kept | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null') as Kept | null;
  } catch {
    // Storage is blocked, which the store says for itself.
    return null;
  }
}

/** Writes the value whenever the page may be about to end, and when the signal aborts. */
export function keepInTab(key: string, valueNow: () => unknown, signal?: AbortSignal): void {
  function write(): void {
    try {
      // An older value must not come back in the place of one that is too large.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify(valueNow()));
    } catch {
      // It then ends with the page.
    }
  }
  addEventListener('pagehide', write, { signal });
  // A hidden page can be ended without another word.
  document.addEventListener('visibilitychange', () => document.hidden && write(), { signal });
  signal?.addEventListener('abort', write);
}
