// An answer to a shared game, on its terms.
import * as v from 'valibot';
import { howPlayed } from '../cards/how-played.ts';
import { newMatch } from '../match/new-match.ts';
import { words } from '../words.ts';
import { defineMode } from './mode.ts';

export const mode = defineMode(
  'challenge',
  { toBeat: v.number(), coached: v.boolean() },
  ({ toBeat, coached }) => ({
    slot: 'link',
    hasCoach: coached,
    isAidLent: true,
    billing: (parts) => [...parts, words.toBeat(toBeat)],
    remark: async (_, game) => ({
      line: `${words.against(game.score, toBeat)} (${howPlayed(game)})`,
    }),
    again: newMatch,
  }),
);
