// The end of a match: its first three places, and one seat's games against each of the others.
import type { VNode } from 'preact';
import type { Standing } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import { words as historyWords } from '../../history/words.ts';
import { matches, readHistory } from '../../results/history.ts';
import { store } from '../../shell/storage/device-store.ts';
import { whileWorking } from '../../shell/ui/progress.ts';
import { coloursOf } from '../match/colours.ts';
import { namesIn } from '../match/new-match.ts';
import { gamesBefore, headToHead, podiumSteps, type Past } from '../match/podium.ts';
import { matchWords } from '../match/words.ts';
import { words } from '../words.ts';
import './podium.css';

export async function readPast(scores: Scores, signal: AbortSignal): Promise<Past> {
  const [{ games }, { found }] = await Promise.all([
    whileWorking(historyWords.reading, (tell) => readHistory(store, tell), signal),
    matches.all(store),
  ]);
  return { games: gamesBefore(games, scores), records: found };
}

interface Props {
  scores: Scores;
  table: Standing[];
  /** The seat whose game the card shows. */
  seat: number;
  /** Undefined if the history cannot be read. */
  past: Past | undefined;
  /** It gives the winners' total a rosette. */
  feat: string;
}

export function Podium({ scores, table, seat, past, feat }: Props): VNode {
  const names = namesIn(scores).map((name) => name || words.you);
  const colours = coloursOf(scores.seats);
  const others = table.map((row) => row.seat).filter((other) => other !== seat);
  const inColourOf = (each: number): { '--player': string } => ({ '--player': colours[each] });
  const stripes = (seats: number[]): string =>
    seats.map((each, at) => `${colours[each]} 0 ${(100 * (at + 1)) / seats.length}%`).join();
  return (
    <div class="podium">
      {/* The standings say the same. */}
      <div class="steps" aria-hidden="true">
        {podiumSteps(table).map(({ place, total, seats }) => (
          <div data-place={place} style={{ flexGrow: Math.min(seats.length, 2) }}>
            <p>
              {seats.map((each) => (
                <span style={inColourOf(each)}>{names[each]}</span>
              ))}
            </p>
            <div
              class="step"
              style={{ backgroundImage: `linear-gradient(90deg, ${stripes(seats)})` }}
            >
              <span class="place">{place}</span>
              <div class={place === 1 && feat ? `rosette ${feat}` : ''}>
                <b>{total}</b>
              </div>
            </div>
          </div>
        ))}
      </div>
      {past && (
        <div class="head-to-head">
          <p>{matchWords.gamesWon}</p>
          <ul>
            {others.map((other) => {
              const { won, drawn, lost } = headToHead(scores, [seat, other], past);
              return (
                <li>
                  {names[seat]} <b style={inColourOf(seat)}>{won}</b>–
                  <b style={inColourOf(other)}>{lost}</b> {names[other]}
                  {drawn > 0 && ` ${matchWords.drawn(drawn)}`}
                </li>
              );
            })}
          </ul>
        </div>
      )}
    </div>
  );
}
