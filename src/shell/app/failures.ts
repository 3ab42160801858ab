// Why something failed. An error's own message is the browser's, and always in English.
import type { Words } from '../language/english.ts';

type Cause = keyof Words['failures'];

const causes = new WeakMap<object, Cause>();

export function failure(cause: Cause, error = new Error(cause)): Error {
  causes.set(error, cause);
  return error;
}

export const causeOf = (error: unknown): Cause => causes.get(Object(error)) ?? 'other';

/** Vite tells of each chunk that does not come, before the import rejects with the same error. */
export function watchChunks(): void {
  addEventListener('vite:preloadError', ({ payload }) => failure('load', payload));
}
