// The package's `sjoelbak/sjoel`. All that is named here is a promise to its users.
export type { Disc } from './board.ts';
export { BOARD, boardOf, chooseSlide, slide, start } from './checked.ts';
export type { Slide } from './release.ts';
export type { SlideResult } from './rules.ts';
export type { State } from './state.ts';
export { score } from './score.ts';
export type { Contact, Track } from './physics/track.ts';
