// The figures of one player's games, which are one or more and all have the same number of discs.
import type { VNode } from 'preact';
import { costsOf } from '../../../worker/score-sheet/my-games/costs.ts';
import { figuresOf } from '../../../worker/score-sheet/my-games/figures.ts';
import type { Game } from '../../../worker/score-sheet/my-games/game.ts';
import { VALUES } from '../../../worker/sjoel/board.ts';
import { Facts } from '../../results/facts.tsx';
import { whole } from '../../shell/language/numbers.ts';
import { Chart } from './chart.tsx';
import styles from './my-games.module.css';
import { words } from './words.ts';
import '../../shell/ui/brass.css';

interface Props {
  games: Game[];
  discs: number;
}

/** `target` is in hundredths. */
export function Form({ games, discs, target }: Props & { target: number | null }): VNode {
  const { average, best, perfect, firstRound, form } = figuresOf(games);
  const facts: [string, string | number][] = [
    [words.played, whole(average.games)],
    [words.average, words.hundredths(average.hundredths)],
    [words.best, best],
  ];
  if (perfect > 0) facts.push([words.perfectGames, whole(perfect)]);
  return (
    <>
      <Facts facts={facts} />
      {form && <p>{words.formLine(form.recent, form.earlier)}</p>}
      {form && <Chart all={games.map(({ score }) => score)} target={target && target / 100} />}
      {target !== null && <p>{words.targetLine(target, average, form?.recent)}</p>}
      {firstRound && <p>{words.firstRoundLine(firstRound, discs)}</p>}
    </>
  );
}

export function Costs({ games, discs }: Props): VNode {
  const costs = costsOf(games, discs);
  if (!costs) return <p class="aside">{words.noCosts}</p>;
  const { best, bestCounts, loss, parts, counts } = costs;
  return (
    <>
      <table class={`ruled ${styles.costs}`}>
        <thead>
          <tr>
            <th scope="col">{words.compartment}</th>
            <th scope="col">{words.discsAGame}</th>
            <th scope="col" colSpan={2}>
              {words.lostAGame}
            </th>
          </tr>
        </thead>
        <tbody>
          {VALUES.map((value, at) => (
            <tr>
              <th scope="row">
                <span class="brass">{value}</span>
              </th>
              <td>{words.hundredths(counts[at].hundredths)}</td>
              <td class={styles.bar}>
                <i style={{ width: `${(100 * parts[at]) / Math.max(1, ...parts)}%` }} />
              </td>
              <td>{words.hundredths(parts[at])}</td>
            </tr>
          ))}
          <tr>
            <th scope="row" colSpan={3}>
              {words.together(loss.games)}
            </th>
            <td>{words.hundredths(loss.hundredths)}</td>
          </tr>
        </tbody>
      </table>
      <p class="aside">{words.method(best, bestCounts.join('-'))}</p>
    </>
  );
}
