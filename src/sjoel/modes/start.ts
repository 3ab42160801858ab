// A view's address can ask for a game of the programme, which is how its pages start one.
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import type { Options, Sjoel } from '../../../worker/sjoel/types.ts';
import { rungsClimbed } from '../../results/progress.ts';
import { currentName } from '../../results/roster.ts';
import { isPlayable } from '../../results/streak.ts';
import type { Host } from '../../shell/app/contract.ts';
import { showLinkRefusal } from '../../shell/cards/failure.ts';
import { newMatch, soloSetUp } from '../match/match.ts';
import { dailyGame, ladderMatch, LESSON_IDS, lessonGame } from './options.ts';
import { words } from './words.ts';

async function gameAt(link: string): Promise<Options | null> {
  const [kind, which = ''] = link.split('/');
  if (kind === 'practice') return newMatch({ ...soloSetUp(), rules: 'practice' });
  if (kind === 'daily') return isPlayable(which, Date.now()) ? dailyGame(which) : null;
  if (kind === 'ladder') {
    const highest = Math.min((await rungsClimbed(currentName())) + 1, RUNGS.length);
    return /^[1-9]$/.test(which) && Number(which) <= highest ? ladderMatch(Number(which)) : null;
  }
  const id = LESSON_IDS.find((each) => each === which);
  return id ? lessonGame(id) : null;
}

export async function startFromAddress(
  link: string,
  host: Host<Sjoel>,
  signal: AbortSignal,
): Promise<void> {
  const options = await gameAt(link);
  if (signal.aborted) return;
  if (options) host.newGame(options, { byAddress: true });
  else showLinkRefusal(words.unknown, () => host.toTitle(), signal);
}
