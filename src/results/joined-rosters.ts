// How a backup's players join a device's.
import { blankPlayer, isCalled, isListed, resolved, unlike } from './roster.ts';
import type { Player, Roster } from './roster.ts';

const changedAt = ({ changed = 0 }: Player): number => changed;

const find = (players: Player[], id?: string): Player | undefined =>
  players.find((each) => each.id === id);

/** Free hand is the default, so it gives way to an aid that someone chose. */
const aidOf = (own: Player, brought: Player): Player['aid'] =>
  brought.aid === 'free' || (own.aid !== 'free' && changedAt(own) > changedAt(brought))
    ? own.aid
    : brought.aid;

/** The later change stands. A name that only had results says nothing about its player. */
function latest(own: Player, brought: Player | undefined): Player {
  if (!brought || changedAt(own) > changedAt(brought)) return own;
  if (changedAt(brought) > changedAt(own) || (own.isRemoved && !brought.isRemoved)) return brought;
  return { ...own, aid: aidOf(own, brought) };
}

function areApart({ players }: Roster, a: Player, b: Player): boolean {
  const areKnown = [a, b].every(({ id }) => find(players, id)?.name);
  return areKnown && resolved(players, a.id) !== resolved(players, b.id);
}

/** What a roster has under no name is under no name on any device. */
function withUnnamedOf(own: Roster, { players, unnamed }: Roster): Player[] {
  return [...players, blankPlayer(unnamed)]
    .filter(({ id }) => id !== own.unnamed)
    .map((each) =>
      resolved(players, each.id) === unnamed ? { ...each, into: own.unnamed } : each,
    );
}

/**
 * Mergers are made anew, one by one, so none closes a circle. A newcomer who has the name of a
 * player here is joined to them, unless that would join two whom either roster has apart.
 */
export function joined(own: Roster, other: Roster): Roster {
  const brought = withUnnamedOf(own, other);
  const newcomers = brought.filter(({ id }) => !find(own.players, id));
  const records = [
    ...own.players.map((each) => latest(each, find(brought, each.id))),
    ...newcomers,
  ];
  const players = records.map(({ into: _into, isNamesake: _isNamesake, ...each }): Player => each);
  const groupOf = (id: string): Player[] =>
    players.filter((each) => resolved(players, each.id) === resolved(players, id));

  function merge(id: string, into: string, isNamesake = false): boolean {
    const [player, theirs] = [find(players, id), groupOf(into)];
    if (!player || player.into !== undefined || theirs.includes(player)) return false;
    const isApart = (a: Player): boolean =>
      theirs.some((b) => areApart(own, a, b) || areApart(other, a, b));
    if (isNamesake && groupOf(id).some(isApart)) return false;
    Object.assign(player, { into }, isNamesake && { isNamesake });
    return true;
  }

  for (const { id, into, isNamesake } of records.toSorted((a, b) => changedAt(b) - changedAt(a)))
    if (into !== undefined && !isNamesake) merge(id, into);
  for (const { id, name } of players) if (!name) merge(id, own.unnamed);
  for (const { id, into, isNamesake } of [...own.players, ...brought])
    if (into !== undefined && isNamesake) merge(id, into, true);

  const free = players.filter(({ into }) => into === undefined);
  const listedFirst = free.toSorted((a, b) => Number(isListed(b)) - Number(isListed(a)));
  for (const newcomer of listedFirst.filter(({ id }) => find(newcomers, id))) {
    const namesake = listedFirst.find(
      (each) =>
        find(own.players, each.id) && each.into === undefined && isCalled(each, newcomer.name),
    );
    if (!namesake) continue;
    if (namesake.isRemoved && !newcomer.isRemoved) merge(namesake.id, newcomer.id, true);
    else if (merge(newcomer.id, namesake.id, true)) namesake.aid = aidOf(namesake, newcomer);
  }

  // Whoever is on the list here as before keeps their name and colour.
  const settled = players.filter((each) => {
    const was = find(own.players, each.id);
    return was && isListed(was) && was.name === each.name && was.colour === each.colour;
  });
  for (const player of players.filter((each) => isListed(each) && !settled.includes(each)))
    settled.push(Object.assign(player, unlike(settled, player)));
  return { ...own, players };
}
