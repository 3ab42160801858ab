// Quoridor as a room's log has it.
import * as v from 'valibot';
import type { Opened } from '../../../worker/contract.ts';
import type { Quoridor } from '../../../worker/quoridor/types.ts';
import type { RulesClient } from '../../shell/play/play.ts';
import { judged, type Rulebook } from '../../together/log.ts';
import { Count } from '../../together/messages.ts';
import { TWO_PEOPLE } from '../players.ts';

export type Progress = Opened<Quoridor>;

const Terms = v.object({ seed: v.pipe(Count, v.maxValue(2 ** 31)) });

export async function quoridorRulebook(rules: RulesClient<Quoridor>): Promise<Rulebook<Progress>> {
  const opening = await rules.replay(TWO_PEOPLE, []);
  if (!opening.ok) throw new Error(opening.code);
  return {
    revision: String(opening.save.rulesRevision),
    mostSeats: 4,
    async begin(terms, sitters) {
      if (!v.is(Terms, terms) || sitters.length === 3) return null;
      const seats = sitters.length === 4 && sitters.map(() => null);
      const opened = await rules.replay(
        { computer: null, ...(seats && { seats }), seed: terms.seed },
        [],
      );
      return opened.ok ? opened : null;
    },
    turn: ({ save: { state } }) => (state.winner === null ? state.turn : null),
    async play({ save }, move) {
      const played = typeof move === 'string' && (await judged(rules, save.state, move));
      if (!played) return null;
      const { state, scene } = played.position;
      return { ok: true, save: { ...save, state, moves: [...save.moves, move] }, scene };
    },
  };
}
