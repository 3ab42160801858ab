import type { ResultTable } from './table.tsx';

/** What a club tells its members of an event or a season, already in words. */
export interface Publication {
  /** Empty if the club has no name. */
  club: string;
  title: string;
  /** Such as the date, and how far the play is. */
  subtitle: string;
  /** For a chat: the winners, personal bests, 148s and who rose. None is empty. */
  highlights: { heading: string; lines: string[] }[];
  /** The most important first. */
  tables: ResultTable[];
}
