import type { VNode } from 'preact';
import { clamp } from '../../shell/ui/dom.ts';
import { markOf, type Node } from './tree.ts';
import { words } from './words.ts';

type Props = { game: Node[]; at: Node; worst: Node[]; done: number; onPick(node: Node): void };

/** Light's chance through a game, as the pale share of a dark strip. A tap goes to that move. */
export function Graph({ game, at, worst, done, onPick }: Props): VNode {
  const steps = Math.max(game.length - 1, 1);
  const pointOf = ({ moves, chance = 0.5 }: Node): number[] => [
    (100 * moves.length) / steps,
    100 - 100 * chance,
  ];
  const unknown = game.findIndex(({ chance }) => chance === undefined);
  const known = (unknown < 0 ? game : game.slice(0, unknown)).map(pointOf);
  const reach = known.at(-1)?.[0] ?? 0;
  let fork = at;
  while (fork.parent && !game.includes(fork)) fork = fork.parent;
  const now = `${pointOf(fork)[0]}%`;
  const pick = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onPick(game[clamp(Math.round(((clientX - left) / width) * steps), 0, game.length - 1)]);
  };
  return (
    <div class="graph" onClick={pick}>
      <svg class="chances" role="img" aria-label={words.graph}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <rect width={reach} height={100} />
          <polygon points={`0,100 ${known.join(' ')} ${reach},100`} />
        </svg>
        <line class="even" x2="100%" y1="50%" y2="50%" />
        <line class="now" x1={now} x2={now} y2="100%" />
        {worst.map((node) => {
          const [x, y] = pointOf(node.parent ?? node);
          return <circle cx={`${x}%`} cy={`${clamp(y, 9, 91)}%`} r={markOf(node).length + 3} />;
        })}
      </svg>
      <small aria-hidden="true">{words.lightsChance}</small>
      {done < game.length && (
        <progress max={game.length} value={done} aria-label={words.progress} />
      )}
    </div>
  );
}
