import type { Players } from '../results/players.ts';
import { isCalled } from '../results/roster.ts';

/** The score sheet knows people by name: the present one, and any former or merged one that nobody else has now. */
export function namesOnSheet(players: Players, id: string): string[] {
  const player = players.get(id);
  if (!player) return [];
  const others = players.all.filter((each) => each !== player && each.into === undefined);
  const earlier = [player, ...players.mergedInto(id)]
    .flatMap(({ name, formerNames = [] }) => [name, ...formerNames])
    .filter((name) => name && !others.some((each) => isCalled(each, name)));
  return [...new Set([player.name, ...earlier])];
}
