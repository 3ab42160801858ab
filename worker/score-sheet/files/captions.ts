// What titles, tabs and notes say of the rows below them.
import { plain } from './cells.ts';
import { datesIn, daysIn, isDate } from './dates.ts';
import { withFigures } from './headings.ts';

/** What one caption says. An empty one is understood, and changes nothing. */
export interface Caption {
  /** As it is written. Empty if the caption has two. */
  date?: string;
  /** An evening that has a name but no date, such as “Avond 2”. */
  evening?: string;
  /** A part of an evening, such as “Ronde 2”. */
  stage?: string;
  class?: string;
  isFinal?: boolean;
  isStandings?: boolean;
}

const LONGEST = 200;
/** A date in such a note is not that of the games. */
const ASIDE =
  /^#|^\*|^sep=|^(?:opm(?:erking(?:en)?)?|let op|n\.?b|p\.?s|notes?|remarks?|info|contact|bron|source|locatie|venue|afwezig|afgemeld|absent)\b|^(?:pagina|page|blad|sheet) ?\d|export|print|generated|created|updated|modified|download|afgedrukt|afdruk|bijgewerkt|gemaakt|gewijzigd|volgende|\bnext\b|opgericht|founded/i;
const FILLER =
  /^(?:(?:dag|avond)?uitslag(?:en)?|results?|resultaten|scores?|scorelijst)\b[\s:–-]*/i;
const STANDINGS =
  /\b(?:(?:eind|tussen|totaal|jaar|competitie)?(?:stand|klassement)|standings|ranking|ranglijst|leaderboard)\b|^tota(?:a?l|len|ls)$/i;
const EVENING =
  /^(?:(?:speel|club)?avond|(?:speel)?dag|week|wk|evening|night|day) ?\d{1,3}$|^\d{1,2}(?:e|ste?|de|nd|rd|th) (?:(?:speel|club)?avond|(?:speel)?dag|evening|night|day)$/i;
const STAGE =
  /^(?:ronde|round|series?|spel|game|bak|board|baan|tafel) ?\d{1,3}$|^\d{1,2}(?:e|ste?|de|nd|rd|th) (?:ronde|round|series?|helft|half)$|^(?:voorrondes?|kwalificatie|qualif\w+|heats?|ochtend|middag|morning|afternoon|(?:voor|na) de pauze|pauze|break)$/i;
const NAMED_CLASS =
  /^\p{L}+klasse(?: \S{1,3})?$|^(?:poule|pool|groep|group|divisie|division|afdeling) \S{1,12}$|^\S{1,12} (?:divisie|division)$|^(?:dames|heren|vrouwen|mannen|jeugd|junioren|senioren|veteranen|recreanten|gasten|kinderen|volwassenen|jongens|meisjes|beginners|gevorderden|ladies|women|men|youth|juniors|seniors|veterans|guests|children|adults)(?:[ -](?:\S{1,3}|\p{L}*klasse(?: \S{1,3})?))?$/iu;

export const textOf = (cells: string[]): string =>
  cells
    .map((cell) => plain(cell.slice(0, LONGEST)))
    .filter(Boolean)
    .join(' ')
    .slice(0, LONGEST);

export const isFinal = (text: string): boolean => /^finale?s?(?:ronde| round)?:?$/i.test(text);
export const isStageLabel = (text: string): boolean => STAGE.test(withFigures(plain(text)));
export const isAside = (text: string): boolean => ASIDE.test(text);

const TWENTY = /(?:^|[^\d/.-])20 ?[-–] ?2(?![\d/-]|\.\d)/;

/** Whether a title names the game with 20 discs. */
export const namesTwenty = (text: string): boolean => TWENTY.test(text);

const trimmed = (text: string): string =>
  text
    .replace(/\(\s*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,:=*–-]+|[\s,:=*–-]+$/g, '');

export function classIn(text: string): string | undefined {
  const [, after, before] =
    /^(?:class|klasse|klas|categorie|category):? (.{1,24})$|^(\S{1,24})[ -](?:class|klasse)$/i.exec(
      text,
    ) ?? [];
  return after ?? before ?? (NAMED_CLASS.test(text) || /^[A-H]$/.test(text) ? text : undefined);
}

/** A caption's words, without its date. */
function readWords(text: string): Caption | undefined {
  const words = trimmed(text.replace(FILLER, ''));
  if (words === '') return {};
  if (isFinal(words)) return { isFinal: true };
  if (EVENING.test(withFigures(words))) return { evening: words };
  if (isStageLabel(words)) return { stage: words };
  const inFinal = /^finale? (.+)|(.+) finale?$/i.exec(words);
  const name = classIn(trimmed(inFinal?.[1] ?? inFinal?.[2] ?? words));
  if (name) return inFinal ? { class: name, isFinal: true } : { class: name };
  if (!STANDINGS.test(words)) return undefined;
  const ranked = classIn(trimmed(words.replace(STANDINGS, '')));
  return ranked ? { class: ranked, isStandings: true } : { isStandings: true };
}

/** The class or the final that a longer title ends in: “Clubavond 6-11-2026, klasse A”. */
function readEnding(text: string): Caption | undefined {
  const [ending] =
    /(?:\bfinale? )?(?:\bklasse \S{1,3}|\b\S{1,3}-klasse|\b\p{L}+klasse)$/iu.exec(text) ??
    /[,:–-] [^,:–-]+$/.exec(text) ??
    [];
  return ending ? readWords(trimmed(ending)) : undefined;
}

/** Undefined if it is not understood. */
export function readCaption(text: string): Caption | undefined {
  if (ASIDE.test(text)) return {};
  const days = isDate(text) ? [text] : daysIn(text);
  const dates = [...new Set(days)].filter((day) => !/^20-2$/.test(day));
  const rest = trimmed(dates.reduce((left, date) => left.replaceAll(date, ''), text));
  const words = readWords(rest) ?? readEnding(rest);
  return dates.length === 0 ? words : { ...words, date: dates.length === 1 ? dates[0] : '' };
}

const OF_AN_EVENING =
  /avond|dag\b|day\b|wedstrijd|competitie|toernooi|ronde|uitslag|dat(?:e|um)|night|evening|match|tournament|klasse|finale?\b/i;

/** Whether a caption with a date has only words that go with an evening, as a note about one has not. */
export function isPlainlyDated(text: string): boolean {
  const rest = trimmed(daysIn(text).reduce((left, date) => left.replace(date, ''), text));
  const isShort = rest.split(' ').length <= 4;
  return isDate(text) || (isShort && OF_AN_EVENING.test(rest)) || Boolean(readWords(rest));
}

/** A title as an event's name. */
export const withoutDates = (title: string): string =>
  trimmed(
    datesIn(title)
      .reduce((rest, date) => rest.replace(date, ''), ASIDE.test(title) ? '' : title)
      .replace(/^dat(?:e|um):?(?= |$)/i, ''),
  )
    .slice(0, 60)
    .trim();
