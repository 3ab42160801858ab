// A match as a room's log has it: the same turns as on one device, with no screen.
import * as v from 'valibot';
import type { Opened, Position } from '../../../worker/contract.ts';
import { AIDS } from '../../../worker/sjoel/conditions.ts';
import { SCORED } from '../../../worker/sjoel/rule-sets.ts';
import type { Options, Sjoel } from '../../../worker/sjoel/types.ts';
import type { RulesClient } from '../../shell/play/play.ts';
import { judged, type Rulebook } from '../../together/log.ts';
import { Count, MOST_SEATS } from '../../together/messages.ts';
import { isChoosable } from '../match/board-fields.ts';
import { GAMES, newMatch, nextGame, seatNumber, SOLO, TURNS } from '../match/match.ts';
import {
  afterSlide,
  endsRound,
  isTurnOver,
  oneAfterAnother,
  passTurn,
  type SeatsGame,
} from '../match/turns.ts';

export const Terms = v.pipe(
  v.object({
    rules: v.picklist(SCORED),
    board: v.nullable(v.custom<number>(isChoosable)),
    tours: v.boolean(),
    turnAbout: v.nullable(v.picklist(TURNS.filter((each) => each !== null))),
    games: v.picklist(GAMES),
    realHand: v.boolean(),
    seed: v.pipe(Count, v.maxValue(2 ** 31)),
  }),
  v.check(({ rules, board }) => rules !== 'classic' || board === null),
);
export type Terms = v.InferOutput<typeof Terms>;

const Finite = v.pipe(v.number(), v.finite());
export const Slide = v.object({ lane: Finite, angle: Finite, power: Finite });

/** With how the seat's game has been played so far. */
export const Move = v.object({
  slide: Slide,
  contest: v.nullable(v.object({ aid: v.picklist(AIDS), keys: v.boolean(), swayed: v.boolean() })),
  coached: v.boolean(),
});

export interface Progress {
  /** The game of the seat that is to slide, or the last one when all is over. */
  now: Opened<Sjoel>;
  /** Each seat's board, in the game that all are playing. */
  boards: Position<Sjoel>[];
  /** The game that the last slide ended, if it did. */
  ended: Opened<Sjoel> | null;
}

const at = (
  { save }: Opened<Sjoel>,
  { options, moves }: SeatsGame,
  { state, scene }: Position<Sjoel>,
): Opened<Sjoel> => ({ ok: true, save: { ...save, options, moves: [...moves], state }, scene });

export async function sjoelRulebook(rules: RulesClient<Sjoel>): Promise<Rulebook<Progress>> {
  async function opening(options: Options): Promise<Progress> {
    const now = await rules.replay(options, []);
    if (!now.ok) throw new Error(now.code);
    const empty = { state: now.save.state, scene: now.scene };
    return { now, boards: options.seats.map(() => empty), ended: null };
  }

  const formats = [...SCORED.map((name) => ({ rules: name })), { rules: SCORED[1], board: 1 }];
  const openings = await Promise.all(
    formats.map((each) => opening(newMatch({ ...SOLO, ...each }))),
  );

  return {
    revision: openings.map(({ now }) => now.save.rulesRevision).join('.'),
    mostSeats: MOST_SEATS,

    async begin(terms, sitters) {
      if (!v.is(Terms, terms)) return null;
      const seats = sitters.map(({ name, level }) => ({ name, level, aid: null }));
      return opening({ ...newMatch({ ...terms, seats }), seed: terms.seed });
    },

    turn: ({ now: { save } }) => (save.state.over ? null : seatNumber(save.options)),

    async play({ now, boards: before }, told) {
      const read = v.safeParse(Move, told);
      if (!read.success) return null;
      const { slide, contest, coached } = read.output;
      const { options, state, moves } = now.save;
      const played = await judged(rules, state, slide);
      if (!played) return null;
      const { position } = played;
      const step = { move: slide, before: { state, scene: now.scene }, played };
      const game = {
        options: afterSlide({ ...options, contest, coached }, endsRound(step)),
        moves: [...moves, slide],
      };
      const boards = before.with(seatNumber(options), position);
      if (isTurnOver(game.options, position.state)) {
        const next = passTurn(game, position.state);
        return { now: at(now, next, boards[seatNumber(next.options)]), boards, ended: null };
      }
      const after = at(now, game, position);
      if (!position.state.over) return { now: after, boards, ended: null };
      const [{ options: last }] = oneAfterAnother(game, position.state).slice(-1);
      const next = nextGame(last, boards[seatNumber(last)].state.score);
      return { ...(next ? await opening(next) : { now: after, boards }), ended: after };
    },
  };
}
