import { FORMER_CONDITIONS } from '../../worker/sjoel/conditions.ts';
import { RULE_SETS } from '../../worker/sjoel/rule-sets.ts';
import { versionOf } from '../../worker/version.ts';
import { isRecord, keepingOwn, unsound, type Part, type Reading } from '../shell/storage/part.ts';
import { GAME_VERSION, gameKey, isFinishedGame, type FinishedGame } from './history.ts';

const isPossible = ({ rules, score, counts, tries, hits }: FinishedGame): boolean =>
  score >= 0 &&
  score <= RULE_SETS[rules].best &&
  counts.every((count) => count >= 0) &&
  hits.every((hit, gate) => hit >= 0 && hit <= tries[gate]);

function readGames(stored: unknown[]): Reading {
  const games = stored.filter(isFinishedGame);
  const impossible = games.find((game) => !isPossible(game));
  return {
    ...(impossible && unsound('impossibleGame', impossible.score)),
    entries: games.filter(isPossible).map((game) => [gameKey(game.id), game]),
  };
}

/** Version 1 has a contest by name, and an id that ends in a link's checksum and not in the score. */
function fromVersion1(stored: unknown): unknown {
  if (!isRecord(stored) || typeof stored.id !== 'string') return null;
  const named = Object.entries(FORMER_CONDITIONS).find(([name]) => name === stored.contest);
  return {
    ...stored,
    version: GAME_VERSION,
    id: stored.id.replace(/^(\d+:\d+):.*/, `$1:${stored.score}`),
    contest: stored.computer === null ? named?.[1] : null,
    hasScorecard: false,
  };
}

/** Version 1 kept all games in one list, under `history`. A scorecard is checked when it is opened. */
export const part: Part = {
  keys: /^(history$|game:|scorecard:)/,
  read(key, value) {
    const version = versionOf(value, key.startsWith('game:') ? GAME_VERSION : 1);
    if (version === 'newer') return unsound('newer');
    if (key.startsWith('game:')) return readGames([value]);
    if (key !== 'history') return { entries: version === 1 ? [[key, value]] : [] };
    const { games } = isRecord(value) ? value : { games: null };
    return version === 1 && Array.isArray(games)
      ? readGames(games.map(fromVersion1))
      : unsound('unreadable');
  },
  merge: keepingOwn,
};
