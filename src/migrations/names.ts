// What was stored while a player was a name, and a match was kept in each of its games.
import * as v from 'valibot';
import { playerKey } from '../../worker/players.ts';
import { AIDS, FORMER_CONDITIONS } from '../../worker/sjoel/conditions.ts';
import { FormerOptions, scoresBefore, whoWas } from '../../worker/sjoel/former-saves.ts';
import type { Terms } from '../../worker/sjoel/match/terms.ts';
import { versionOf } from '../../worker/version.ts';
import type { Who } from '../../worker/who.ts';
import { recordOf } from '../results/conditions.ts';
import { games, matches, placeOfGame, scorecards } from '../results/history.ts';
import type { FinishedGame, MatchRecord } from '../results/history.ts';
import { quoridorGames } from '../results/quoridor.ts';
import {
  blankPlayer,
  COLOUR_NAMES,
  EMPTY_ROSTER,
  type Player,
  type Roster,
} from '../results/roster.ts';
import { isRecord, type KeyValue } from '../shell/storage/part.ts';

const FormerPlayer = v.object({
  name: v.pipe(
    v.string(),
    v.check((name) => playerKey(name) !== ''),
  ),
  colour: v.picklist(COLOUR_NAMES),
  aid: v.picklist(AIDS),
});

const Named = v.looseObject({
  player: v.string(),
  computer: v.nullish(v.picklist([1, 2, 3, 4]), null),
});

const FormerScorecard = v.looseObject({ version: v.literal(1), options: FormerOptions });

/** Roster 1. A player's id is the key of their name, which their bests and days are stored under already. */
export function rosterFrom(stored: unknown): Roster {
  const { players, current } = isRecord(stored) && stored.version === 1 ? stored : EMPTY_ROSTER;
  const sound = (Array.isArray(players) ? players : []).filter((each) => v.is(FormerPlayer, each));
  return {
    ...EMPTY_ROSTER,
    players: sound.map(({ name, colour, aid }) => ({ id: playerKey(name), name, colour, aid })),
    current: typeof current === 'string' ? playerKey(current) : '',
  };
}

/** History 1 has a contest by name, and an id that ends in a link's checksum and not in the score. */
export function fromFirstHistory(stored: unknown): unknown {
  if (!isRecord(stored) || typeof stored.id !== 'string') return null;
  const named = Object.entries(FORMER_CONDITIONS).find(([name]) => name === stored.contest);
  return {
    ...stored,
    version: 2,
    id: stored.id.replace(/^(\d+:\d+):.*/, `$1:${stored.score}`),
    contest: stored.computer === null ? named?.[1] : null,
    hasScorecard: false,
  };
}

/** Someone who is really called Player 3 is in the roster. */
function listed(who: Who, { players }: Roster): Who {
  const id = playerKey(who.name);
  const isListed = who.kind === 'guest' && players.some((each) => each.id === id);
  return isListed ? { kind: 'player', id, name: who.name } : who;
}

export const withListed = <Match extends Terms>(match: Match, roster: Roster): Match => ({
  ...match,
  seats: match.seats.map((seat) => ({ ...seat, who: listed(seat.who, roster) })),
});

/** Finished game 2. */
export function gameFrom(stored: unknown, roster: Roster): FinishedGame | undefined {
  const read = v.safeParse(Named, stored);
  if (!read.success || versionOf(stored, 2) !== 2) return undefined;
  const who = listed(whoWas(read.output.player, read.output.computer), roster);
  return games.parse({ ...read.output, version: 3, who });
}

/** A game of two with a winner, and no pawn home, was won on time. Its clock was not kept, which 0 minutes says. */
function withLossOnTime(link: string): string {
  const [, company, rest, list] = /^1-(\w+)-(\d+-(.+)-end)$/.exec(link) ?? [];
  const moves = list?.split('.') ?? [];
  const isDarksTurn = moves.length % 2 === 1;
  if (!list || (isDarksTurn ? /\w9$/ : /\w1$/).test(list)) return link;
  return `3-${company}-t0.${isDarksTurn ? '1.0' : '0.1'}-${rest}`;
}

/** Quoridor result 1. */
export function quoridorGameFrom(stored: unknown): unknown {
  if (!v.is(Named, stored) || versionOf(stored, 1) !== 1) return undefined;
  const game = quoridorGames.parse({ ...stored, version: 2, player: playerKey(stored.player) });
  return game && game.result !== 'drawn' ? { ...game, link: withLossOnTime(game.link) } : game;
}

/** Scorecard 1: its slides, and its match as that stood after it. */
export function scorecardFrom(
  stored: unknown,
  id: string,
): { slides: unknown; match: MatchRecord } | undefined {
  const read = v.safeParse(FormerScorecard, stored);
  const slides = read.success && scorecards.parse({ ...read.output, version: 2 });
  if (!read.success || !slides) return undefined;
  const { options } = read.output;
  const { contest, coached } = options;
  const before = scoresBefore(options);
  const results = [...before.results, { score: Number(id.split(':')[2]), contest, coached }];
  const match = matches.parse({ version: 1, ...before, results });
  return match && { slides, match };
}

/** A match is as its furthest game tells it. Of a game that was started again, that is the later. */
export function matchesFrom(told: Map<string, MatchRecord>, played: FinishedGame[]): KeyValue[] {
  const times = new Map(played.map(({ id, playedAt }) => [id, playedAt]));
  const inOrder = [...told].toSorted(
    ([a, one], [b, other]) =>
      one.results.length - other.results.length || (times.get(a) ?? 0) - (times.get(b) ?? 0),
  );
  return [...new Map(inOrder.map(([id, match]) => [`match:${placeOfGame(id).match}`, match]))];
}

/** A name that had results and was not on the list. Adding that name gives them back. */
export const removedPlayer = (name: string): Player => ({
  ...blankPlayer(playerKey(name), name),
  isRemoved: true,
});

/** Such a name may have played before records were kept by name. */
export const bestsFrom = (played: FinishedGame[], player: string): KeyValue[] =>
  played.flatMap(({ who, rules, contest, board, coached, score }): KeyValue[] =>
    who.kind === 'player' && who.id === player && contest && !coached
      ? [[`best:sjoelbak:${player}`, { [recordOf(rules, contest, board)]: score }]]
      : [],
  );
