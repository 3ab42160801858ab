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
