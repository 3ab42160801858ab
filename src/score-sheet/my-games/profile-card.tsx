// My games, on the player's own page.
import { Fragment, type VNode } from 'preact';
import { byDiscs } from '../../../worker/score-sheet/my-games/figures.ts';
import { Section } from '../../history/parts.tsx';
import { players } from '../../results/device.ts';
import { Costs, Form } from './figures.tsx';
import type { MyGames } from './my-games.ts';
import { words } from './words.ts';

export function MyGamesCards({ games, player }: { games: MyGames; player: string }): VNode {
  const kinds = [...byDiscs(games.of(player))].toSorted(([a], [b]) => b - a);
  return (
    <>
      {kinds.map(([discs, own]) => (
        <Fragment key={discs}>
          <Section kind="my-games" title={words.title}>
            <p class="aside">{words.onRealBoard(discs)}</p>
            <Form games={own} discs={discs} target={games.targetOf(player, discs)} />
            <a href="#/my-games" onClick={() => players.pick(player)}>
              {words.open}
            </a>
          </Section>
          {own.some(({ counts }) => counts) && (
            <Section kind="my-games" title={words.costs}>
              <p class="aside">{words.onRealBoard(discs)}</p>
              <Costs games={own} discs={discs} />
            </Section>
          )}
        </Fragment>
      ))}
    </>
  );
}
