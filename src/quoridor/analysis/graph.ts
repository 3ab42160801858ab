import { clamp, el, fill, svg } from '../../shell/ui/dom.ts';
import { markOf, type Node } from './tree.ts';
import { words } from './words.ts';

/** Light's chance through a game, as the pale share of a dark strip. A tap goes to that move. */
export function graphOf(
  game: Node[],
  onPick: (node: Node) => void,
): { element: HTMLElement; show(at: Node): void } {
  const strip = svg('svg', { class: 'chances', role: 'img', 'aria-label': words.graph });
  const caption = el('small', { 'aria-hidden': 'true' }, words.lightsChance);
  const element = el('div', { class: 'graph' }, strip, caption);
  const steps = Math.max(game.length - 1, 1);
  const pointOf = ({ moves, chance = 0.5 }: Node): [x: number, y: number] => [
    (100 * moves.length) / steps,
    100 - 100 * chance,
  ];
  element.addEventListener('click', ({ clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    onPick(game[clamp(Math.round(((clientX - left) / width) * steps), 0, game.length - 1)]);
  });

  function show(at: Node): void {
    const unknown = game.findIndex(({ chance }) => chance === undefined);
    const known = (unknown < 0 ? game : game.slice(0, unknown)).map(pointOf);
    const reach = known.at(-1)?.[0] ?? 0;
    let fork = at;
    while (fork.parent && !game.includes(fork)) fork = fork.parent;
    const [x] = pointOf(fork);
    fill(
      strip,
      svg(
        'svg',
        { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
        svg('rect', { class: 'dark', width: reach, height: 100 }),
        svg('polygon', { class: 'light', points: `0,100 ${known.join(' ')} ${reach},100` }),
      ),
      svg('line', { class: 'even', x2: '100%', y1: '50%', y2: '50%' }),
      svg('line', { class: 'now', x1: `${x}%`, x2: `${x}%`, y2: '100%' }),
      ...game.filter(markOf).map((node) => {
        const [across, down] = pointOf(node.parent ?? node);
        return svg('circle', {
          cx: `${across}%`,
          cy: `${clamp(down, 9, 91)}%`,
          r: markOf(node).length + 3,
        });
      }),
    );
  }
  return { element, show };
}
