import type { Options } from '../../worker/sjoel/types.ts';
import { boardName } from '../results/conditions.ts';
import { ruleNames } from '../results/rule-names.ts';
import type { Billing } from './drawing/scoreboard.ts';
import { boardNow, namesIn } from './match/new-match.ts';
import { modeOf } from './modes/all.ts';
import { words } from './words.ts';

export function billing(options: Options, isInPlay = true): Billing {
  const { match, shown } = options;
  const [{ rules, games, leg }, board, mode] = [match, boardNow(match), modeOf(match)];
  const parts = [
    namesIn(match)[shown.seat],
    games > 1 ? words.gameOf(leg + 1, games) : '',
    board ? boardName(board) : '',
    rules === 'classic' || (board && rules === 'federation') ? '' : ruleNames[rules],
  ];
  const text = (mode.billing?.(parts, options, isInPlay) ?? parts).filter(Boolean).join(' · ');
  return { text, hasRounds: mode.slot !== null };
}
