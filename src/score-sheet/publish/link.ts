// Results as text for a link: the format's number, a dot, the length of the data, the deflated
// data, and a check. That is in hex, because a chat may take a last `-` or `_` for punctuation.
import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad, hex } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Language } from '../../shell/language/language.ts';
import type { Publication } from '../results/publication.ts';
import { withoutDetail } from '../results/table.tsx';
import { firstRows, rowCount, type Extract } from './extract.ts';
import { pack, unpack } from './packed.ts';

export type LinkFault = 'cutShort' | 'damaged' | 'newer';

const FORMAT = 1;
const [LENGTH_DIGITS, CHECK_DIGITS] = [3, 8];
/** Characters. An address is cut at 50,000, and a mail that breaks it over lines adds to it. */
export const LONGEST_LINK = 32_000;
/** What a link may unpack to, so that a few characters cannot swamp the device that opens it. */
const [MOST_BYTES, MOST_PIECES] = [500_000, 40_000];

const checkOf = (text: string): string => hex.encode(sha256(strToU8(text))).slice(0, CHECK_DIGITS);

/** How many things there are to show. */
const piecesOf = ({ highlights, tables }: Publication): number =>
  highlights.reduce((sum, { lines }) => sum + 5 + lines.length, 0) +
  tables.reduce((sum, { columns, rows }) => sum + 10 + columns.length * (rows.length + 1), 0);

export function wrap(bytes: Uint8Array): string {
  const data = base64urlnopad.encode(deflateSync(bytes, { level: 9 }));
  const body = `${FORMAT}.${data.length.toString(36).padStart(LENGTH_DIGITS, '0')}${data}`;
  return body + checkOf(body);
}

/** Null if it takes more than its `share` of any limit. */
function linkOf(extract: Extract, share = 1): string | null {
  if (piecesOf(extract.publication) > share * MOST_PIECES) return null;
  const bytes = strToU8(pack(extract));
  if (bytes.length > share * MOST_BYTES) return null;
  const link = wrap(bytes);
  return link.length > share * LONGEST_LINK ? null : link;
}

/** Where not all fits, the `detail` columns go first, and then the last rows. */
export function writeLink(whole: Publication, language: Language): Extract & { link: string } {
  const complete = {
    publication: whole,
    language,
    leftOut: { detail: false, highlights: false, rows: 0 },
  };
  const link = linkOf(complete);
  if (link) return { ...complete, link };

  const [tables, total] = [whole.tables.map(withoutDetail), rowCount(whole.tables)];
  const detail = tables.some(({ columns }, at) => columns.length < whole.tables[at].columns.length);
  // The highlights may not crowd out the standings.
  const highlights = !linkOf({ ...complete, publication: { ...whole, tables: [] } }, 0.5);
  const keep = (rows: number): Extract => ({
    language,
    leftOut: { detail, highlights, rows: total - rows },
    publication: {
      ...whole,
      highlights: highlights ? [] : whole.highlights,
      tables: rows === total ? tables : firstRows(tables, rows),
    },
  });
  let [fits, fails] = [linkOf(keep(total)) ? total : 0, total];
  while (fails - fits > 1) {
    const middle = Math.floor((fits + fails) / 2);
    if (linkOf(keep(middle))) fits = middle;
    else fails = middle;
  }
  return { ...keep(fits), link: wrap(strToU8(pack(keep(fits)))) };
}

export function readLink(link: string): Extract | LinkFault {
  const [, format, rest] = /^(\d+)\.(.*)$/.exec(link) ?? [];
  if (!format) return /^\d*$/.test(link) ? 'cutShort' : 'damaged';
  if (Number(format) > FORMAT) return 'newer';
  const end = LENGTH_DIGITS + parseInt(rest.slice(0, LENGTH_DIGITS) || '0', 36);
  if (rest.length < end + CHECK_DIGITS) return 'cutShort';
  // What follows the check is the sentence that the link stood in.
  if (!rest.startsWith(checkOf(`${format}.${rest.slice(0, end)}`), end)) return 'damaged';
  try {
    const data = base64urlnopad.decode(rest.slice(LENGTH_DIGITS, end));
    const bytes = inflateSync(data, { out: new Uint8Array(MOST_BYTES + 1) });
    if (bytes.length > MOST_BYTES) return 'damaged';
    const extract = unpack(strFromU8(bytes));
    return piecesOf(extract.publication) > MOST_PIECES ? 'damaged' : extract;
  } catch {
    return 'damaged';
  }
}
