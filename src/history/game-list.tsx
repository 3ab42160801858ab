import type { VNode } from 'preact';
import { VALUES } from '../../worker/sjoel/board.ts';
import { rungOfWho } from '../results/computers.ts';
import { boardName } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import { moment } from './dates.ts';
import { addressOf, brass, kindOf, nameOf, Section } from './parts.tsx';
import { WindowedList } from './windowed-list.tsx';
import { words } from './words.ts';

function row(game: FinishedGame): VNode {
  const { counts, score, board, who } = game;
  const isRung = rungOfWho(who) > 0;
  const name = nameOf(game);
  const spoken = counts.map((count, gate) => words.inThe(count, VALUES[gate]));
  return (
    <>
      <p class="who">
        <b title={name} class={who.kind === 'computer' && !isRung ? 'level' : undefined}>
          {name}
        </b>
        {isRung && <span class="mark machine">{words.byComputer}</span>}
        {game.coached && <span class="mark">{words.coached}</span>}
      </p>
      <p class="when">{moment(game.playedAt)}</p>
      <p class="how">{kindOf(game, board !== undefined && boardName(board))}</p>
      <p class="unseen">{words.countsAndScore(spoken, score)}</p>
      <p class="discs" aria-hidden="true">
        {counts.flatMap((count, gate) => [brass(VALUES[gate]), <span>{count}</span>])}
      </p>
      <p class="total" aria-hidden="true">
        {score}
      </p>
      {game.hasScorecard && <a href={addressOf(game)} tabIndex={-1} aria-label={words.open} />}
    </>
  );
}

/** `games` are oldest first. */
export const GameList = ({ games }: { games: FinishedGame[] }): VNode => (
  <Section kind="games" title={words.list}>
    {games.some(({ hasScorecard }) => !hasScorecard) && <p class="aside">{words.notAllOpen}</p>}
    <WindowedList
      label={words.list}
      length={games.length}
      rowAt={(index) => row(games[games.length - 1 - index])}
    />
  </Section>
);
