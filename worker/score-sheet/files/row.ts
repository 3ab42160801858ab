/** One game on a sheet. */
export interface SheetRow {
  player: string;
  /** `YYYY-MM-DD`. */
  date: string;
  /** The discs in the 2, the 3, the 4 and the 1. */
  counts: number[];
  score: number;
}

export type SheetResult = { ok: true; rows: SheetRow[] } | { ok: false; reason: string };

/** One game or a total of several, with as much as the file says of it. */
export interface ResultRow {
  player: string;
  /** `YYYY-MM-DD`, or null if the file gives none. */
  date: string | null;
  score: number;
  /** The discs in the 2, the 3, the 4 and the 1, or null if the file has only the total. */
  counts: number[] | null;
  /** How many games the score is the total of. Absent for a single game. */
  games?: number;
}

export type Results = { ok: true; rows: ResultRow[] } | { ok: false; reason: string };
