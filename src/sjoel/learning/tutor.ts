// Says why a slide missed, until the player has the knack, and offers an aid to one who has not.
import { AIDS } from '../../../worker/sjoel/conditions.ts';
import type { Miss } from '../../../worker/sjoel/miss.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { conditionWords } from '../../results/conditions.ts';
import { players } from '../../results/device.ts';
import { deviceInUse } from '../../shell/ui/devices.ts';
import { setting, watchSettings, type Setting } from '../../shell/storage/settings.ts';
import { aidOf, chooseAid } from '../aids.ts';
import { showOffer } from '../play/offer.tsx';
import type { Turn } from '../turn.ts';
import { words } from '../words.ts';
import { learningWords } from './words.ts';
import { hasKnack, keepsMissing } from './knack.ts';

function offerAid(turn: Turn): void {
  const { play, stage, signal } = turn;
  const [aid, { aid: text, no }] = [aidOf(play.options), learningWords.offers];
  const answers = AIDS.slice(AIDS.indexOf(aid) + 1).map((more): [string, () => void] => [
    conditionWords.aids[more],
    () => {
      chooseAid(more, turn);
      stage.scoreboard.setHint('lesson', words.aids[more]);
    },
  ]);
  answers.push([no, () => close()]);
  const close = showOffer(stage.root, { name: text, text, isNews: true, answers }, signal);
  const review = (): void => {
    if (aid !== aidOf(play.options) || play.position.state.over) close();
  };
  turn.addEventListener('landed', review);
  watchSettings(review, signal);
}

function lessonFor(miss: Miss, { board, play }: Turn): string {
  const { missed } = learningWords;
  if (miss === 'foul' && !RULE_SETS[play.position.state.rules].allowsRails) return missed.side;
  if (miss === 'wide' && board.lean !== 0 && aidOf(play.options) !== 'easy') return missed.leans;
  return miss === 'short' && deviceInUse() === 'finger' ? missed.shortStroke : missed[miss];
}

export function tutor(turn: Turn): void {
  const { play, stage } = turn;
  const { who } = turn.seat;
  const player = who.kind === 'player' ? players.idOf(who.id) : `Guest ${turn.seatNumber + 1}`;
  const flag = (name: string): Setting<boolean> => setting(`${name}:${player}`, [false, true]);
  let aid = aidOf(play.options);
  let outcomes: (Miss | null)[] = [];

  turn.addEventListener('landed', () => {
    const miss = turn.last?.played.motion.miss ?? null;
    // A knack for one aid is none for another.
    if (aid !== aidOf(play.options)) [aid, outcomes] = [aidOf(play.options), []];
    outcomes.push(miss);
    const [knack, offered] = [flag(`knack-${aid}`), flag('offered-aid')];
    if (!knack.get() && hasKnack(outcomes)) knack.set(true);
    stage.scoreboard.setHint('lesson', miss && !knack.get() ? lessonFor(miss, turn) : null);
    const { over, rules } = play.position.state;
    const wanted = aid !== 'easy' && rules !== 'practice' && !over && keepsMissing(outcomes);
    if (!wanted || knack.get() || offered.get()) return;
    offered.set(true);
    offerAid(turn);
  });
}
