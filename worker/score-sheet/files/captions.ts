// What titles and notes say of the rows below them.
import { plain } from './cells.ts';
import { datesIn } from './dates.ts';

export interface Captions {
  /** As it is written. Empty if there is none, or if a title has two. */
  date: string;
  class: string;
  isFinal: boolean;
}

export const NO_CAPTIONS: Captions = { date: '', class: '', isFinal: false };

const LONGEST = 200;
const ABOUT_THE_FILE =
  /^#|export|print|generated|created|updated|modified|download|afgedrukt|afdruk|bijgewerkt|gemaakt|gewijzigd/i;

export const textOf = (cells: string[]): string =>
  cells
    .map((cell) => plain(cell.slice(0, LONGEST)))
    .filter(Boolean)
    .join(' ')
    .slice(0, LONGEST);

export const isFinal = (text: string): boolean => /^finale?s?:?$/i.test(text);

/** Gives `above` itself if the note says nothing. */
export function captionsAfter(above: Captions, note: string): Captions {
  // The day on which a sheet was printed is not that of its games.
  const dates = new Set(ABOUT_THE_FILE.test(note) ? [] : datesIn(note));
  if (dates.size > 0) return { ...NO_CAPTIONS, date: dates.size === 1 ? [...dates][0] : '' };
  if (isFinal(note)) return { ...above, class: '', isFinal: true };
  const [, after, before] =
    /^(?:class|klasse):? (.{1,24})$|^(\S{1,24})[ -](?:class|klasse)$/i.exec(note) ?? [];
  return (after ?? before) ? { ...above, class: after ?? before } : above;
}

/** A title as an event's name. */
export const withoutDates = (title: string): string =>
  datesIn(title)
    .reduce((rest, date) => rest.replace(date, ''), ABOUT_THE_FILE.test(title) ? '' : title)
    .replace(/^(?:sep=.?|dat(?:e|um):?)(?= |$)/i, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:–-]+|[\s,:–-]+$/g, '')
    .slice(0, 60)
    .trim();
