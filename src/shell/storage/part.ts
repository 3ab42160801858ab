// A stored part is declared as `part`, in a file named `*.part.ts`. That alone puts it in backups.
import { fault, type Fault } from '../../../worker/contract.ts';
import type { Change } from './store.ts';

export type PartCode = 'newer' | 'unreadable' | 'impossibleBest' | 'impossibleGame';
export type KeyValue = [key: string, value: unknown];

export interface Reading {
  /** What is sound of it, as this release stores that. Anything that is mere junk is passed over. */
  entries: KeyValue[];
  /** Why more is missing from the entries than junk. */
  fault?: Fault<PartCode>;
}

export interface Part {
  /** The keys that are this part's. */
  keys: RegExp;
  /** Checks the version of a stored value, and migrates it. */
  read(key: string, value: unknown): Reading | Promise<Reading>;
  /** How a value that `read` gave joins what this device has under that key. */
  merge(value: unknown, key: string): Change | Promise<Change>;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const unsound = (code: PartCode, ...values: (string | number)[]): Reading => ({
  entries: [],
  fault: fault(code, ...values),
});

export const keepingOwn =
  (brought: unknown): Change =>
  (own) =>
    own ?? brought;

/** Choices by name, whose readers pass over what they do not know. So they need no version. */
export const choicesPart = (keys: RegExp): Part => ({
  keys,
  read: (key, value) => ({ entries: isRecord(value) ? [[key, value]] : [] }),
  merge: (brought) => (own) => ({ ...(isRecord(own) ? own : {}), ...(brought as object) }),
});
