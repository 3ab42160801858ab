import { bestIn } from '../formats.ts';

/** A name that a spreadsheet would run or that reading would trim, or one that looks guarded. */
const AT_RISK = /^[=+\-@'\s]|\s$/;

/** A leading apostrophe makes a spreadsheet take the cell as text. */
export const guardName = (name: string): string => (AT_RISK.test(name) ? `'${name}` : name);

const isGuarded = (cell: string): boolean => cell.startsWith("'") && AT_RISK.test(cell.slice(1));

/** Takes off only a guard, so that a typed “'t Hart” keeps its apostrophe. */
export function readName(cell: string): string {
  const text = cell.trimStart();
  return isGuarded(text) ? text.slice(1) : text.trimEnd();
}

/** Most cells, which need no cleaning. */
const CLEAN = /^(?:[\wÀ-ÿ](?:[ -~À-ÿ]*[\wÀ-ÿ])?)?$/;

/** A cell without its padding, or the marks with which a spreadsheet keeps it as text. */
export const plain = (cell = ''): string =>
  CLEAN.test(cell)
    ? cell
    : cell
        .normalize('NFKC')
        .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
        .trim()
        .replace(/^'|^=?"(.*)"$/, '$1');

/** `4`, `4.0`, `4,00` or `4E+00`. Three zeros could be a thousand, and so are not taken. */
export function readWhole(text: string): number | null {
  if (!/^\+?\d{1,9}(?:[.,]0{1,2}|(?:[.,]\d+)?e\+?0?\d)?$/i.test(text)) return null;
  const value = Number(text.replace(',', '.'));
  return Number.isSafeInteger(value) ? value : null;
}

export const filledIn = (cells: string[] = []): number[] =>
  cells.map((_, at) => at).filter((at) => plain(cells[at]) !== '');

export const wholeIn = (cell?: string): number | null => readWhole(plain(cell));

const THOUSANDS = /^(\d{1,3})[., '](\d{3})(?:[.,]0+)?$/;

/** A whole number that may have a separator for its thousands, as a total does. */
export const totalIn = (cell?: string): number | null =>
  readWhole(plain(cell).replace(THOUSANDS, '$1$2'));

/** Any number, with a decimal point or comma. */
export function numberIn(cell?: string): number | null {
  if (!cell || /^[a-z]/i.test(cell)) return null;
  const text = plain(cell);
  return /^\+?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(',', '.'))
    : totalIn(text);
}

export const isFigure = (cell: string): boolean => numberIn(cell) !== null;

/** Whether a cell gives this value, rounded or cut off at its last decimal. */
export function says(cell: string | undefined, value: number): boolean {
  if (totalIn(cell) === value) return true;
  const decimals = /[.,](\d{1,6})/.exec(plain(cell))?.[1].length ?? 0;
  return Math.abs((numberIn(cell) ?? NaN) - value) < Number(`1e-${decimals}`);
}

export const BEST_SCORE = bestIn('federation');

export const isScore = (value: number | null): boolean =>
  value !== null && value > 0 && value <= BEST_SCORE;

/** Also with a mark or a unit beside it, as `148*` or `120 pnt`, or several, as `120 / 124`. */
export function couldBeScore(cell: string): boolean {
  const text = plain(cell).replace(/ ?(?:p|pn?t|pts|punten|points)\.?$/i, '');
  if (!/^[\d\s*!?()/+,;.e-]{1,80}$/i.test(text)) return false;
  if (numberIn(text) !== null) return isScore(readWhole(text.replace(/[.,]0+$/, '')));
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  return numbers.every((value) => value <= BEST_SCORE) && numbers.some((value) => value > 31);
}

/** A formula that came without its result, or with an error for one. */
export const isUnworked = (cell?: string): boolean => /^=.|^#[A-Z]|^Err:\d/.test(plain(cell));

const NO_SCORE =
  /^(?:[-–—_./]*|x+|abs(?:ent)?|afw(?:ezig)?|afgemeld|afm|ziek|ill|sick|vakantie|vrij|dns|n\/a|n\.?v\.?t|n\.?g|niet (?:gespeeld|aanwezig)|not played)\.?$/i;

/** A game that was not played. */
export const isBlank = (cell?: string): boolean => NO_SCORE.test(plain(cell));
