// How a finished game's score adds up.
import type { VNode } from 'preact';
import { VALUES } from '../../../worker/sjoel/board.ts';
import {
  isBestCounts,
  scoreOf,
  scoresByRound,
  type Tally,
} from '../../../worker/sjoel/form-score.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { addUp } from '../../../worker/sjoel/score.ts';
import { matchWords } from '../match/words.ts';
import { words } from '../words.ts';
import { Sum, type Line } from './sum.tsx';

export function linesOfSum(game: Tally): Line[] {
  const ruleSet = RULE_SETS[game.rules];
  const { roundWeights: times } = ruleSet;
  if (times)
    return scoresByRound(game).map((score, at) => [
      words.afterRound(at + 1, times[at], score),
      times[at] * score,
    ]);
  if (isBestCounts(game.counts, ruleSet)) return [[words.bestCounts, ruleSet.best]];
  const { sets, setPoints, spare, sparePoints } = addUp(game.counts);
  const spares = spare.flatMap((count, at): Line[] =>
    count > 0 ? [[words.spareLine(count, VALUES[at]), sparePoints[at]]] : [],
  );
  return [[words.setsLine(sets), setPoints], ...spares];
}

interface Props {
  game: Tally;
  caption: string | false;
  headStart?: number;
}

export const GameSum = ({ game, caption, headStart = 0 }: Props): VNode => (
  <Sum
    caption={caption}
    lines={[...linesOfSum(game), headStart > 0 && [matchWords.headStart.name, headStart]]}
    total={[words.total, scoreOf(game) + headStart]}
  />
);
