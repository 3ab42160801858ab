import { isRuleSet, RULE_SETS } from '../../worker/sjoel/rule-sets.ts';
import { isRecord, unsound, type Part } from '../shell/storage/part.ts';

/** More than any wall can score. */
export const HIGHEST_WALL = 1000;

function isPossible([record, score]: [string, unknown]): boolean {
  const [rules] = record.split('/');
  return (
    Number(score) >= 0 && Number(score) <= (isRuleSet(rules) ? RULE_SETS[rules].best : HIGHEST_WALL)
  );
}

/** Whole numbers by name, so it needs no version. */
export const part: Part = {
  keys: /^best:/,
  read(key, value) {
    const scores = Object.entries(isRecord(value) ? value : {}).filter(([, score]) =>
      Number.isInteger(score),
    );
    const impossible = scores.find((score) => !isPossible(score));
    return {
      ...(impossible && unsound('impossibleBest', Number(impossible[1]))),
      entries: [[key, Object.fromEntries(scores.filter(isPossible))]],
    };
  },
  merge: (brought) => (own) => {
    const kept = isRecord(own) ? own : {};
    const better = Object.entries(brought as object).filter(
      ([record, score]) => !(Number(kept[record]) >= score),
    );
    return { ...kept, ...Object.fromEntries(better) };
  },
};
