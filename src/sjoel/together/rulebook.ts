// A match as a room's log has it: the same reducer as on one device, with no screen.
import * as v from 'valibot';
import {
  afterSlide,
  begin,
  marked,
  onward,
  type Match,
} from '../../../worker/sjoel/match/match.ts';
import { Marks } from '../../../worker/sjoel/match/terms.ts';
import { CHOOSABLE } from '../../../worker/sjoel/rule-sets.ts';
import type { State } from '../../../worker/sjoel/state.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { RulesClient } from '../../shell/play/play.ts';
import { judged, type Rulebook } from '../../together/log.ts';
import { Count, MOST_SEATS, type RoomSeat } from '../../together/messages.ts';
import { GAMES, showing, TURNS, isChoosable } from '../match/new-match.ts';
import { FORMS } from '../match/forms.ts';

export const Terms = v.pipe(
  v.object({
    rules: v.picklist(CHOOSABLE),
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

export const USUAL: Terms = {
  rules: 'classic',
  board: null,
  tours: false,
  turnAbout: 'disc',
  games: 1,
  realHand: true,
  seed: 0,
};

const Finite = v.pipe(v.number(), v.finite());
export const Slide = v.object({ lane: Finite, angle: Finite, power: Finite });

/** With how the seat's game has been played so far. */
export const Move = v.object({ slide: Slide, ...Marks.entries });

export interface Progress {
  /** To the log every person is remote. A device knows which are its own. */
  match: Match;
  /** The seat that slid last. */
  last: number;
}

const matchOf = (terms: Terms, seats: Omit<RoomSeat, 'device'>[]): Match =>
  begin({
    ...terms,
    mode: { kind: 'match' },
    seats: seats.map(({ name, level }) => ({
      who: level ? { kind: 'computer', level, name } : { kind: 'remote', name },
      aid: null,
    })),
  });

/** A kept room opens only at its own revision. So a later format is named there only once its revision is raised. */
const ALWAYS_NAMED = 5;

export async function sjoelRulebook(rules: RulesClient<Sjoel>): Promise<Rulebook<Progress>> {
  async function opening(match: Match): Promise<{ state: State; rulesRevision: number }> {
    const opened = await rules.replay(showing(match), []);
    if (!opened.ok) throw new Error(opened.code);
    return opened.save;
  }

  const formats = CHOOSABLE.map((name): Partial<Terms> => ({ rules: name })).toSpliced(
    ALWAYS_NAMED - 1,
    0,
    { rules: 'federation', board: 1 },
  );
  const openings = await Promise.all(
    formats.map((each) => opening(matchOf({ ...USUAL, ...each }, [{ name: '', level: null }]))),
  );

  return {
    revision: openings
      .map(({ rulesRevision }, at) => (at < ALWAYS_NAMED || rulesRevision > 1 ? rulesRevision : ''))
      .join('.')
      .replace(/\.+$/, ''),
    edition: { own: 1, of: (terms) => Number(v.is(Terms, terms) && FORMS.includes(terms.rules)) },
    mostSeats: MOST_SEATS,
    begin: async (terms, seats) =>
      v.is(Terms, terms) ? { match: matchOf(terms, seats), last: 0 } : null,
    turn: ({ match }) => onward(match).turn,
    async play(progress, told) {
      const [read, match] = [v.safeParse(Move, told), onward(progress.match)];
      const seat = match.turn;
      if (!read.success || seat === null) return null;
      const { slide, ...marks } = read.output;
      const played = await judged(
        rules,
        match.playing[seat].state ?? (await opening(match)).state,
        slide,
      );
      return (
        played && {
          match: afterSlide(marked(match, seat, marks), slide, played.position.state),
          last: seat,
        }
      );
    },
  };
}
