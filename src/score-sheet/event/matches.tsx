// The matches of the knock-outs, round by round.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import type { Match, Round, Row } from '../../../worker/score-sheet/event/types.ts';
import { Choice, IconButton } from '../../shell/ui/controls.tsx';
import type { Say } from '../device.ts';
import { showForm } from '../form-card.tsx';
import { boardsOf, roundName } from '../naming.ts';
import { words } from '../words.ts';
import { boxesOf, type Block } from './boxes.ts';
import { Cells, Entering, Sideways } from './cells.tsx';
import { edit, PENCIL, type Desk } from './desk.ts';
import type { Entry } from './entry.ts';
import { eventWords as text } from './words.ts';

const rowsIn = ({ sides }: Match): Row[] => sides.filter((side) => side !== 'undecided');

const titleOf = ({ sides }: Match): string =>
  text.versus(sides.map((side) => (side === 'undecided' ? '…' : side.entrant.name)));

/** Enter passes over a match that lacks a player, or that someone has given up. */
function blockOf(round: Round, match: Match): Block {
  const rows = rowsIn(match);
  const isOff = rows.length < 2 || rows.some(({ entrant }) => entrant.retired === round.id);
  return rows.map((row) => boxesOf(round, row, numbersFrom(1, row.length), isOff));
}

function showGivingUp(desk: Desk, round: Round, match: Match): void {
  const both = rowsIn(match).map(({ entrant }) => entrant);
  const who = signal(both.find(({ retired }) => retired === round.id));
  function submit(say: Say): unknown {
    const entrants = both
      .filter((each) => each === who.value || each.retired === round.id)
      .map((each) => ({ id: each.id, retired: each === who.value ? round.id : null }));
    return edit(desk, { kind: 'amend', entrants }, text.change(titleOf(match)), say);
  }
  showForm({ title: titleOf(match), signal: desk.signal, yes: text.save, submit }, () => (
    <>
      <Choice
        label={text.givesUp}
        options={[[undefined, text.noOne], ...both.map((each) => [each, each.name] as const)]}
        value={who.value}
        onChoose={(chosen) => (who.value = chosen)}
      />
      <p class="aside">{text.aboutGivingUp}</p>
    </>
  ));
}

interface Props {
  desk: Desk;
  entry: Entry;
}

type MatchProps = Props & { round: Round; match: Match; block: Block };

function MatchTable({ desk, entry, round, match, block }: MatchProps): VNode {
  const rows = rowsIn(match);
  const numbers = numbersFrom(1, rows.at(0)?.length ?? round.games);
  const where = [
    match.board > 0 && `${text.board} ${boardsOf(match)}`,
    match.class && text.className(match.class),
  ];
  return (
    <Sideways>
      <table class="ruled match" aria-label={`${roundName(round.id)}: ${titleOf(match)}`}>
        <thead>
          <tr>
            <th scope="col">{where.filter(Boolean).join(' · ') || words.player}</th>
            {numbers.map((number) => (
              <th scope="col">{number > round.games ? text.playOff : text.game(number)}</th>
            ))}
            <td class="tools">
              {rows.length > 0 && (
                <IconButton
                  label={text.change(titleOf(match))}
                  path={PENCIL}
                  onClick={() => showGivingUp(desk, round, match)}
                />
              )}
            </td>
          </tr>
        </thead>
        <tbody>
          {match.sides.map((side, at) =>
            side === 'undecided' ? (
              <tr key={at}>
                <td class="aside" colSpan={numbers.length + 2}>
                  {text.undecided}
                </td>
              </tr>
            ) : (
              <tr key={side.entrant.id} class={side.entrant === match.winner ? 'won' : undefined}>
                <th scope="row">
                  <span>
                    <bdi>{side.entrant.name}</bdi>
                  </span>
                  {side.entrant === match.winner && <small>✓ {text.won}</small>}
                  {side.entrant.retired === round.id && <small>{text.gaveUp}</small>}
                </th>
                <Cells boxes={block[rows.indexOf(side)]} entry={entry} />
                <td class="points">{side.counted > 0 && side.total}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </Sideways>
  );
}

/** The knock-outs are played side by side, so their rounds take turns. */
export function Matches({ rounds: all, ...props }: Props & { rounds: Round[] }): VNode {
  const rounds = all.toSorted((a, b) => b.places - a.places);
  const blocks = rounds.map((round) => round.matches.map((match) => blockOf(round, match)));
  const tied = rounds.flatMap(({ games, matches }) =>
    matches.filter((match) => !match.winner && rowsIn(match).some(({ length }) => length > games)),
  );
  const news = tied.length > 0 ? text.tied(tied.map(titleOf).join('; ')) : '';
  return (
    <Entering entry={props.entry} blocks={blocks.flat()} how={text.howToType} news={news}>
      <div class="rounds">
        {rounds.map((round, nth) => (
          <section key={round.id}>
            <h2>{roundName(round.id)}</h2>
            {round.matches.map((match, at) => (
              <MatchTable {...props} round={round} match={match} block={blocks[nth][at]} />
            ))}
            {round.byes.length > 0 && (
              <p>{text.byes(round.byes.map(({ name }) => name).join(', '))}</p>
            )}
          </section>
        ))}
      </div>
    </Entering>
  );
}
