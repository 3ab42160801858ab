// The backup file: JSON, with what the store holds under each key.

const VERSION = 1;
export const MOST_BYTES = 20_000_000;

export type Parts = Record<string, unknown>;

export const isRecord = (value: unknown): value is Parts =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isCarried = (key: string): boolean =>
  /^(save:|best:|history$|score-sheet$|settings$|match-set-up$)/.test(key);

export function writeBackup(stored: [string, unknown][]): string {
  const parts = Object.fromEntries(stored.filter(([key]) => isCarried(key)));
  return JSON.stringify({ backupOf: 'sjoelbak', version: VERSION, parts });
}

export function readBackup(text: string): Parts | 'notBackup' | 'newer' {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return 'notBackup';
  }
  if (!isRecord(file) || file.backupOf !== 'sjoelbak' || typeof file.version !== 'number')
    return 'notBackup';
  if (file.version > VERSION) return 'newer';
  const { parts } = file;
  return file.version === VERSION && isRecord(parts) && Object.keys(parts).every(isCarried)
    ? parts
    : 'notBackup';
}
