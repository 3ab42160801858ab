// Sjoelen's part of the search worker.
import type { Fault, Position } from '../../contract.ts';
import type { Disc } from '../board.ts';
import { chooseSlide } from './bot.ts';
import { advise } from './coach.ts';
import { problemOn } from './day.ts';
import { opponentsGame } from './ladder.ts';
import { lessonSearches } from './lesson-searches.ts';
import { sceneOf } from '../game.ts';
import type { Sjoel } from '../types.ts';
import { readLink } from '../link.ts';
import { reviewSearches } from '../review-searches.ts';
import { placeDisc, type PlaceCode } from '../practice.ts';
import type { State } from '../state.ts';

export const sjoelSearches = {
  chooseSlide,
  opponentsGame,
  advise,
  problemOn,
  ...lessonSearches,
  ...reviewSearches,
  readLink,
  placeDisc(state: State, spot: Disc): ({ ok: true } & Position<Sjoel>) | Fault<PlaceCode> {
    const placed = placeDisc(state, spot);
    return placed.ok ? { ...placed, scene: sceneOf(placed.state) } : placed;
  },
};
