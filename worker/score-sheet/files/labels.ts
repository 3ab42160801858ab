// What stands where a name belongs, and is none.
import { classIn } from './captions.ts';
import { plain } from './cells.ts';
import { kindOf } from './header.ts';

const SUM =
  /tota(?:a?l|len|ls)(?:score|punten)?\b|gemiddeld|average|\b(?:hoogste|laagste|highest|lowest)(?:score)?s?\b|^(?:sum|avg|moyenne|maximum|minimum|media+n|aantal|slechtste|\S*record)\b|^(?:max|min|tot)\.|^\S*gem\.|^(?:club|avond|dag)gem$|^(?:gem|max|min|beste?|top) ?(?:score|game|bak|spel|per|van de avond)\b/i;
/** These are also names. */
const SUM_OR_NAME = /^(?:max|min|beste?|som|gem|mean|tot|top|hoog|laag):?$/i;
const NO_NAME =
  /voorbeeld|example|inhaal|training|oefen|finale?\b|barrage|reserve|mededinging|competitie|toernooi|beker|team|klasse|ronde|avond|overige|leden\b|spelers/i;
const OTHER_LABEL =
  /^(?:voorbeeld|example|handicap|bonus|punten|points|plaats|verschil|correctie|winnaar|winner|kampioen|streef\S*|target)\b|^(?:par|norm|doel|idem|id\.|["”,]+)$|:$/i;
/** What clubs write under or between their players, in Dutch, English and German. */
const OTHER_FIGURES = [
  /^(?:vorige?|afgelopen|voorgaande?|previous|prev|vorige[nrs]|letzte[nrs]?)\b|^vor(?:jahr|woche|saison|monat)/i,
  /^(?:last|this|next|dit|deze|volgende?|diese[nrs]?) (?:year|week|season|month|time|night|jaar|seizoen|maand|keer|avond|jahr|woche|saison)/i,
  /^(?:hcp|hdc?p|hc|voorgift|vorgabe|toeslag|aftrek|abzug|straf(?:punten)?|penalty|achterstand|difference|differenz|seizoen|season|saison|punkte)\b/i,
  /^(?:nog )?te (?:gooien|halen|behalen|kloppen|verslaan)|^to (?:throw|beat|score|go)\b|^zu (?:werfen|schlagen)/i,
  /^(?:doel(?:score|stelling)|richt(?:score|getal)|verwacht|expected|nodig|needed|goal|ziel|soll|pr|pb|p\.r\.):?$/i,
  /re[ck]ords?\b|personal best|durchschnitt|mittelwert|^(?:summe|gesamt\S*|schnitt|bestleistung)$/i,
];

const HEADINGS = ['game', 'finalGame', 'board', 'round', 'score', 'day'];

export const isSumLabel = (cell: string): boolean =>
  cell.length > 2 && cell.length < 80 && SUM.test(plain(cell));
export const maybeSumLabel = (cell: string): boolean => SUM_OR_NAME.test(plain(cell));

/** A figure at the side of a table, after a word such as “Hoogste”. */
export const isLabelled = (cells: string[], at: number): boolean => isSumLabel(cells[at - 1] ?? '');

/** A few words without figures, of which the last has a capital. */
export const looksLikeName = (text: string): boolean =>
  /^(?:[\p{L}.'’,-]+ ){0,4}\(?\p{Lu}[\p{L}.'’-]*\)?(?:,? (?:van|de|den|der|ter|ten|jr\.?|sr\.?))*$/u.test(
    text,
  ) && !NO_NAME.test(text);

/** A phrase such as “Beoogd resultaat”, whose last word has no capital and is no part of a name. */
export const endsInWord = (text: string): boolean =>
  /^\p{L}+(?: \p{Ll}+)* \p{Ll}{4,}$/u.test(text) &&
  !/ (?:van|de|der|den|ter|junior|senior|gast|guest)\b/.test(text);

/** A first and a last name, which no caption is mistaken for. */
export const isFullName = (text: string): boolean =>
  text.includes(' ') && looksLikeName(text) && !/^(?:de|het|the) /i.test(text);

/** A heading or a class, with figures beside it. */
export const isOtherLabel = (text: string): boolean =>
  OTHER_LABEL.test(text) ||
  OTHER_FIGURES.some((words) => words.test(text)) ||
  (text.length > 2 && (HEADINGS.includes(kindOf(text) ?? '') || classIn(text) !== undefined));
