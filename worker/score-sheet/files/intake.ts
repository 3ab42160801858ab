// What an import changes, for the preview to show.
import { memberOf, type Club } from '../club/club.ts';
import { gamesIn } from '../event/rows.ts';
import type { ClubEvent, Game } from '../event/types.ts';
import { writesBetween } from '../tables.ts';
import { differs, gamesOf, type GamesOf } from './placing.ts';

export interface Intake {
  /** The key of the last event that the file has. */
  key: string;
  /** A total of ten games is ten, here and in `known`. */
  added: number;
  /** Cells that get another score, or none. */
  replaced: { player: string; was: number; score: number | null }[];
  known: number;
  /** Players who are new to an event. */
  entered: number;
  /** Changes of a member's or an event's name, and of a player's class. */
  amended: { player?: string; was: string; is: string }[];
  /** Scores that find no cell, or one that has a later score. */
  toSettle: number;
  /** Whether anything changes, listed or not. */
  isChange: boolean;
  /** Players who have the same game twice: namesakes, or a second series. */
  doubles: Set<string>;
}

export const noIntake = (): Intake => ({
  key: '',
  added: 0,
  replaced: [],
  known: 0,
  entered: 0,
  amended: [],
  toSettle: 0,
  isChange: false,
  doubles: new Set(),
});

/** How many of an export's games the sheet has. Others may have been corrected here, or have no cell. */
function sharedWith({ rounds }: ClubEvent, own: GamesOf, club: Club): number {
  const shared = rounds.flatMap(({ id, rows }) =>
    rows.flatMap(({ entrant, games }) => {
      const there = own(id, { member: memberOf(club, entrant.id) });
      return [...there.values()].filter(
        (game) => games.has(game.number) && !differs(game, games.get(game.number) as Game),
      );
    }),
  );
  return gamesIn(shared);
}

/** Both must be read with the same club. `count` is how many games the file has of the event. */
export function noteChanges(
  intake: Intake,
  before: ClubEvent | null,
  after: ClubEvent,
  count: number,
  exported?: ClubEvent,
): void {
  const [was, is] = [gamesOf(before), gamesOf(after)];
  let taken = 0;
  for (const { id, rows } of after.rounds)
    for (const { entrant, games } of rows)
      for (const game of games.values()) {
        const old = was(id, entrant).get(game.number);
        if (old && !differs(old, game)) continue;
        taken += game.games ?? 1;
        if (old) intake.replaced.push({ player: entrant.name, was: old.score, score: game.score });
        else intake.added += game.games ?? 1;
      }
  for (const { id, rows } of before?.rounds ?? [])
    for (const { entrant, games } of rows)
      for (const { number, score } of games.values())
        if (!is(id, entrant).has(number))
          intake.replaced.push({ player: entrant.name, was: score, score: null });
  intake.known += Math.min(
    Math.max(count - taken, 0),
    exported ? sharedWith(exported, was, after.club) : count,
  );

  if (before && before.plan.name !== after.plan.name)
    intake.amended.push({ was: before.plan.name, is: after.plan.name });
  const classes = new Map(before?.entrants.map((each) => [each.member, each.class]));
  for (const { member, name, class: group } of after.entrants) {
    const old = classes.get(member);
    if (old === undefined) intake.entered++;
    else if (old !== group) intake.amended.push({ player: name, was: old, is: group });
  }
  intake.toSettle += Math.max(after.clashes.length - (before?.clashes.length ?? 0), 0);
  intake.isChange ||= !before || writesBetween(before.record, after.record).length > 0;
}
