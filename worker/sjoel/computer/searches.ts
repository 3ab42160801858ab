// Sjoelen's part of the search worker.
import type { Position, Refusal } from '../../contract.ts';
import type { Disc } from '../board.ts';
import { chooseSlide } from './bot.ts';
import { advise } from './coach.ts';
import { sceneOf } from '../game.ts';
import type { Sjoel } from '../types.ts';
import { readLink, writeLink } from '../link.ts';
import { placeDisc, type PlaceReason } from '../practice.ts';
import { review } from '../review.ts';
import type { State } from '../state.ts';

export const sjoelSearches = {
  chooseSlide,
  advise,
  review,
  readLink,
  writeLink,
  placeDisc(state: State, spot: Disc): ({ ok: true } & Position<Sjoel>) | Refusal<PlaceReason> {
    const placed = placeDisc(state, spot);
    return placed.ok ? { ...placed, scene: sceneOf(placed.state) } : placed;
  },
};
