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

/** A cell without its padding, or the marks with which a spreadsheet keeps it as text. */
export const plain = (cell: string): string =>
  cell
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
