import { recentScores, RECENT_GAMES } from '../../src/sjoel/match/recent.ts';
import { AIDS } from '../../worker/sjoel/conditions.ts';
import { headStarts } from '../../worker/sjoel/match/head-start.ts';
import { seeded } from '../../worker/random.ts';
import { HANDS, playGame } from './modelled-hands.js';
import { figure, printTable } from './table.js';

const GAMES = 300;
const MATCHES = 1000;
const VIEW = { length: 1180, disc: 150, scale: 5.2 };

export const gamesOf = (hand, aid, rules, count) =>
  Array.from({ length: count }, (_, seed) => ({
    rules,
    contest: { aid },
    coached: false,
    score: playGame({ errors: HANDS[hand], stroke: 'push', aid, view: VIEW, rules }, seed),
  }));

/**
 * The shares of matches that each wins outright. Each match has a head start of its own, from so many
 * `earlier` games of each that are drawn afresh.
 */
export function shares(pair, { earlier, matches, given = true }) {
  const random = seeded(1);
  const any = (games) => games[Math.floor(random() * games.length)];
  const won = [0, 0];
  for (let match = 0; match < matches; match++) {
    const starts = headStarts(
      pair.map(({ aid, now }) =>
        recentScores(
          Array.from({ length: earlier }, () => any(now)),
          now[0].rules,
          aid,
        ),
      ),
    );
    const [a, b] = pair.map(({ now }, at) => any(now).score + (given ? starts[at] : 0));
    if (a !== b) won[Number(b > a)]++;
  }
  return won.map((count) => count / matches);
}

export default function bench() {
  const players = Object.keys(HANDS).flatMap((hand) =>
    AIDS.map((aid) => ({
      name: `${hand}, ${aid}`,
      aid,
      quick: gamesOf(hand, aid, 'quick', GAMES),
      classic: gamesOf(hand, aid, 'classic', GAMES),
    })),
  );
  const pairs = players.flatMap((a, at) => players.slice(at + 1).map((b) => [a, b]));
  const rows = [
    ['quick', RECENT_GAMES, false],
    ['quick', RECENT_GAMES],
    ['quick', 1],
    ['classic', RECENT_GAMES],
  ].map(([now, earlier, given = true]) => {
    const all = pairs.map((pair) => {
      const sides = pair.map((each) => ({ aid: each.aid, now: each[now] }));
      const [a, b] = shares(sides, { earlier, matches: MATCHES, given });
      return { pair, drawn: 1 - a - b, share: a + (1 - a - b) / 2, least: Math.min(a, b) };
    });
    const worst = (some, of) => figure(100 * Math.min(...some.map(of)), 0);
    const even = ({ share }) => Math.min(share, 1 - share);
    const free = all.filter(({ pair }) => pair.every(({ aid }) => aid === 'free'));
    if (given && earlier > 1 && all.some((each) => even(each) < 0.35)) process.exitCode = 1;
    return [
      now,
      given ? earlier : 'none given',
      `${worst(free, ({ least }) => least)}%`,
      `${worst(all, even)}%`,
      `${all.filter((each) => even(each) < 0.35).length} of ${all.length}`,
      `${all.filter(({ least }) => least < 0.35).length} of ${all.length}`,
    ];
  });
  printTable('The smaller share of wins in the least even pair. Target: 35%', [
    [
      'Game',
      'Earlier games',
      'Free hands, outright',
      'Any aids, a tie as half',
      'Pairs under 35%',
      'The same, outright',
    ],
    ...rows,
  ]);
}
