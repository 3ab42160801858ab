// What holds for a row: all that the tab and the captions above it have said.
import { isAside, namesTwenty, type Caption } from './captions.ts';
import { yearIn, type Year } from './date-order.ts';
import type { Place } from './grid.ts';
import { gamesNamedIn } from './headings.ts';

export interface Captions extends Required<Caption> {
  /** Where the date is written, unless that is on the tab. */
  dateAt?: Place;
  /** The tab's date, where the title has one too. */
  tabDate?: string;
  year?: Year;
  isTwenty: boolean;
  /** A title or a tab which says that the figures below it are no games, such as “Gemiddelden”. */
  warning?: string;
  /** The last title that names a number of games, such as “10 bakken per avond”. */
  title?: string;
}

export const NOTHING_SAID: Captions = {
  date: '',
  evening: '',
  stage: '',
  class: '',
  isFinal: false,
  isStandings: false,
  isTwenty: false,
};

const NO_GAMES =
  /gemiddelde|averages?\b|hoogste|highest|records?\b|handicaps?\b|voorbeeld|example|sjabloon|template/i;

export class Context {
  captions: Captions;
  /** Whether any games have come yet. */
  hasBegun = false;
  /** What the captions since the last games have said. */
  #fresh: Caption = {};
  readonly #classes = new Set<string>();

  constructor(captions: Captions) {
    this.captions = captions;
  }

  readTitle(text: string): void {
    if (isAside(text)) return;
    const { year, isTwenty, warning, title } = this.captions;
    // “Hoogste score: 148” tells of one figure, not of the table.
    const warns = NO_GAMES.test(text) && !/:|\s\d{1,3}(?:[.,]\d+)?$/.test(text);
    this.captions = {
      ...this.captions,
      year: yearIn(text) ?? year,
      isTwenty: isTwenty || namesTwenty(text),
      warning: warns ? text : warning,
      title: gamesNamedIn(text) ? text : title,
    };
  }

  /** A new evening starts afresh, but for what its own captions say. */
  #eveningAfter(caption: Caption, at: Place, isTold: boolean): Captions {
    const [before, fresh] = [this.captions, this.#fresh];
    const dateAt = caption.date === undefined ? before.dateAt : at;
    if (this.hasBegun) {
      const { isTwenty } = before;
      return {
        ...before,
        ...NOTHING_SAID,
        ...fresh,
        ...caption,
        isTwenty,
        dateAt,
        tabDate: undefined,
      };
    }
    const tabDate = before.dateAt || isTold ? before.tabDate : before.date;
    // Two titles with a date settle nothing.
    const isDisputed = caption.date && fresh.date !== undefined && fresh.date !== caption.date;
    return { ...before, ...caption, dateAt, tabDate, ...(isDisputed && { date: '' }) };
  }

  apply(caption: Caption, at: Place, isTold = false): void {
    const fresh = { ...this.#fresh, ...caption };
    const isEvening = caption.date !== undefined || caption.evening;
    const next = isEvening
      ? this.#eveningAfter(caption, at, isTold)
      : { ...this.captions, ...caption };
    if (caption.isFinal && !fresh.class) next.class = '';
    // A class that is new has its ordinary games first, and only a game's number is part of a final.
    const isNewClass = caption.class && this.#classes.size > 0 && !this.#classes.has(caption.class);
    const isNewStage = caption.stage && !/^(?:spel|game|bak)/i.test(caption.stage);
    if ((isNewClass || isNewStage) && !fresh.isFinal) next.isFinal = false;
    if (caption.class) this.#classes.add(caption.class);
    [this.captions, this.#fresh] = [next, fresh];
  }

  /** Standings end with their table. */
  beginTable(): void {
    if (this.hasBegun && !this.#fresh.isStandings)
      this.captions = { ...this.captions, isStandings: false };
  }

  passGames(): void {
    this.hasBegun = true;
    this.#fresh = {};
  }
}
