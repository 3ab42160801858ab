// What stands where a name belongs, and is none.
import { classIn } from './captions.ts';
import { plain } from './cells.ts';
import { kindOf } from './header.ts';

const SUM =
  /tota(?:a?l|len|ls)\b|gemiddeld|average|hoogste|laagste|highest|lowest|^(?:sum|avg|moyenne|maximum|minimum|media+n|aantal|slechtste)\b|^(?:gem|max|min|tot)\.|^(?:gem|max|min|beste?|top) ?(?:score|game|bak|spel|per|van de avond)|record\b/i;
/** These are also names. */
const SUM_OR_NAME = /^(?:max|min|beste?|som|gem|mean|tot|top|hoog|laag):?$/i;
const NO_NAME =
  /voorbeeld|example|inhaal|training|oefen|finale?\b|barrage|reserve|mededinging|competitie|toernooi|beker|team|ploeg|klasse|ronde|avond|overige|leden\b|spelers/i;

export const isSumLabel = (cell: string): boolean => cell.length < 80 && SUM.test(plain(cell));
export const maybeSumLabel = (cell: string): boolean => SUM_OR_NAME.test(plain(cell));

/** A few words without figures, of which the last has a capital. */
export const looksLikeName = (text: string): boolean =>
  /^(?:[\p{L}.'’,-]+ ){0,4}\(?\p{Lu}[\p{L}.'’-]*\)?(?:,? (?:van|de|den|der|ter|ten|jr\.?|sr\.?))*$/u.test(
    text,
  ) && !NO_NAME.test(text);

/** A heading or a class, with figures beside it. */
export const isOtherLabel = (text: string): boolean =>
  /^(?:voorbeeld|example|handicap|bonus|punten|points|plaats|verschil|correctie)\b/i.test(text) ||
  ['game', 'finalGame', 'board', 'round', 'score', 'day'].includes(kindOf(text) ?? '') ||
  (text.length > 1 && classIn(text) !== undefined);
