import { endsRound } from '../../../worker/sjoel/match/match.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Step } from '../../shell/play/move-loop.ts';
import { notify } from '../../shell/ui/notices.tsx';
import { words } from '../words.ts';
import type { Scoreboard } from './scoreboard.ts';

/** Why discs left the board, other than by a tidy. Empty if none did. */
export function whySetAside({ before, played }: Step<Sjoel>): string {
  const [{ state, scene }, fouls] = [played.position, played.motion.fouls?.length ?? 0];
  const foul = RULE_SETS[state.rules].order ? words.takenOut.order : words.takenOut.side;
  const isBehind = state.aside > before.state.aside + fouls && state.bonus === 0;
  return [
    fouls > 0 && foul(fouls),
    isBehind && words.setAside(Boolean(scene.board.startBar), state.round < scene.rounds),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Fouls can come at every other disc, so they are told on the board, clear of the score, unless a round's end is told there. */
export function tellSetAside(step: Step<Sjoel>, scoreboard: Scoreboard): void {
  const [why, { motion, position }] = [whySetAside(step), step.played];
  if (motion.fouls && !endsRound(step.before.state, position.state)) scoreboard.announce(why);
  else if (why) notify(why, 'set aside');
}
