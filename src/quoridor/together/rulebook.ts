// Quoridor as a room's log has it.
import * as v from 'valibot';
import type { Opened } from '../../../worker/contract.ts';
import type { Quoridor } from '../../../worker/quoridor/types.ts';
import type { RulesClient } from '../../shell/play/play.ts';
import { judged, type Rulebook } from '../../together/log.ts';
import { Count } from '../../together/messages.ts';

export type Standing = Opened<Quoridor>;

const Terms = v.object({ seed: v.pipe(Count, v.maxValue(2 ** 31)) });

export async function quoridorRulebook(rules: RulesClient<Quoridor>): Promise<Rulebook<Standing>> {
  const opening = await rules.replay({ computer: null, seed: 0 }, []);
  if (!opening.ok) throw new Error(opening.code);
  return {
    revision: String(opening.save.rulesRevision),
    mostSeats: 2,
    begin: async (terms) =>
      v.is(Terms, terms)
        ? { ...opening, save: { ...opening.save, options: { computer: null, seed: terms.seed } } }
        : null,
    turn: ({ save: { state } }) => (state.winner === null ? state.turn : null),
    async play({ save }, move) {
      const played = typeof move === 'string' && (await judged(rules, save.state, move));
      if (!played) return null;
      const { state, scene } = played.position;
      return { ok: true, save: { ...save, state, moves: [...save.moves, move] }, scene };
    },
  };
}
