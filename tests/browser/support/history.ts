import { ALL_CONDITIONS } from '../../../src/results/conditions.ts';
import { pick, seeded } from '../../../worker/random.ts';

const PLAYERS = ['Anna', 'Bram', 'Wilhelmina van Oranje-Nassau tot Amersfoort'];

/** Stored games, in which play slowly gets better. The oldest game is Oma's. */
export function longHistory(length) {
  const random = seeded(7);
  return Array.from({ length }, (_, index) => {
    const rules = pick(random, ['classic', 'classic', 'federation', '20-2']);
    const skill = (rules === '20-2' ? 1 : 3) + (2 * index) / length;
    const counts = [0, 1, 2, 3].map(() => Math.floor(skill + 3 * random()));
    const [two, three, four, one] = counts;
    const name = index === 0 ? 'Oma' : pick(random, PLAYERS);
    return {
      version: 3,
      hasScorecard: index % 2 === 0,
      id: `game-${index}`,
      who:
        index % 7 === 3
          ? { kind: 'computer', level: 2, name }
          : { kind: 'player', id: name.toLowerCase(), name },
      playedAt: Date.UTC(2023, 0, 1, 12) + index * 3 * 3_600_000,
      rules,
      contest: index % 7 === 3 ? null : pick(random, ALL_CONDITIONS),
      coached: index % 5 === 2,
      counts,
      score: 10 * Math.min(...counts) + 2 * two + 3 * three + 4 * four + one,
      tries: [13, 10, 9, 15],
      hits: counts,
    };
  });
}

/** Runs in the page. Version 2 is that of release 5d3f935. */
export const storeGames = (games) =>
  new Promise((resolve) => {
    indexedDB.open('sjoelbak').addEventListener('success', ({ target: { result: database } }) => {
      const transaction = database.transaction('parts', 'readwrite');
      for (const game of games)
        transaction
          .objectStore('parts')
          .put(game, `${game.version === 2 ? 'game' : 'played'}:${game.id}`);
      transaction.addEventListener('complete', () => resolve(database.close()));
    });
  });
