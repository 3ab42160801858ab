import type { Publication } from '../results/publication.ts';

/** The blocks of the scripts that run from right to left. */
const LEFTWARD = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
const LEFTWARD_RUN = new RegExp(String.raw`${LEFTWARD}(?:[ \u200c\u200d]*${LEFTWARD})*`, 'gu');

/**
 * Text that no name in it can break or turn round. Arabic and Hebrew stand between left-to-right
 * marks, or they would take the figures beside them along.
 */
export const oneLine = (text: string): string =>
  text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(LEFTWARD_RUN, '\u200e$&\u200e');

export const messageOf = ({ club, title, subtitle, highlights }: Publication): string =>
  [[club, title, subtitle], ...highlights.map(({ heading, lines }) => [heading, ...lines])]
    .map((lines) => lines.map(oneLine).filter(Boolean).join('\n'))
    .join('\n\n');
