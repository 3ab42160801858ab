// The cards of one player, or of the guests.
import type { VNode } from 'preact';
import { RUNGS } from '../../worker/sjoel/rule-sets.ts';
import { Section } from '../history/parts.tsx';
import { begunIn, Day } from '../results/begun.ts';
import { conditionWords } from '../results/conditions.ts';
import { readDays, streakNow } from '../results/days.ts';
import { device, players } from '../results/device.ts';
import { Facts } from '../results/facts.tsx';
import type { FinishedGame, MatchRecord } from '../results/history.ts';
import { lessonsPassed, rungsClimbed } from '../results/progress.ts';
import type { QuoridorGame } from '../results/quoridor.ts';
import type { MyGames } from '../score-sheet/my-games/my-games.ts';
import { MyGamesCards } from '../score-sheet/my-games/profile-card.tsx';
import { realBoardCard } from '../score-sheet/season/career.tsx';
import { Button } from '../shell/ui/controls.tsx';
import { askToRemove, Merged, showEditor, showMerger, type View } from './editor.tsx';
import { gamesOf } from './figures.ts';
import { namesOnSheet } from './names.ts';
import { GuestResults, QuoridorResults, Results } from './results.tsx';
import { words } from './words.ts';

/** All that was played on this device. Races are games of Quoridor. */
export interface Played {
  games: FinishedGame[];
  records: Map<string, MatchRecord>;
  races: QuoridorGame[];
  myGames: MyGames;
}

/** Null is the guests. */
export function playedBy(
  { games, races }: Played,
  id: string | null,
): Pick<Played, 'games' | 'races'> & { count: number } {
  const own = id === null ? games.filter(({ who }) => who.kind === 'guest') : gamesOf(games, id);
  const run = races.filter(({ player }) => (player === null ? null : players.idOf(player)) === id);
  return { games: own, races: run, count: own.length + run.length };
}

export function guestCards(played: Played): VNode {
  const { games, races, count } = playedBy(played, null);
  return (
    <>
      <Section kind="profile" title={words.guests}>
        <p class="aside">{words.aboutGuests}</p>
        <Facts facts={[[words.facts.games, count]]} />
      </Section>
      {games.length > 0 && <GuestResults games={games} />}
      {races.length > 0 && <QuoridorResults games={races} />}
    </>
  );
}

export async function playerCards(played: Played, id: string, view: View): Promise<VNode> {
  const [days, begun, climbed, passed, real] = await Promise.all([
    readDays(device, 'sjoelbak', id),
    begunIn('daily', Day, id),
    rungsClimbed(device, id),
    lessonsPassed(device, id),
    realBoardCard(namesOnSheet(players, id)),
  ]);
  const [player, { races, count }] = [players.get(id), playedBy(played, id)];
  const canMerge = players.listed.length > (player ? 1 : 0);
  return (
    <>
      <Section kind="profile" title={player?.name ?? words.unnamed}>
        <p class="aside">
          {player ? words.playsWith(conditionWords.aids[player.aid]) : words.aboutUnnamed}
        </p>
        <Facts
          facts={[
            [words.facts.games, count],
            [words.facts.streak, streakNow(days, begun).days],
            [words.facts.rungs, `${climbed}/${RUNGS.length}`],
            [words.facts.lessons, passed],
          ]}
        />
        <div class="actions">
          {player && <Button onClick={() => showEditor(player, view)}>{words.edit}</Button>}
          {canMerge && <Button onClick={() => showMerger(id, view)}>{words.merge}</Button>}
          {player && <Button onClick={() => askToRemove(player, view)}>{words.remove}</Button>}
        </div>
      </Section>
      <Results games={played.games} records={played.records} player={id} />
      {races.length > 0 && <QuoridorResults games={races} />}
      <MyGamesCards games={played.myGames} player={id} />
      {real}
      <Merged id={id} view={view} />
    </>
  );
}
