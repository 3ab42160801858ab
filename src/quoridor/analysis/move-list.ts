import { button, el, fill, setText } from '../../shell/ui/dom.ts';
import { lineFrom, markOf, type Node } from './tree.ts';
import { words } from './words.ts';

/** The tree as text, with other lines in brackets. A move's button goes to where it is about to be made. */
export function moveList(
  root: Node,
  onPick: (move: Node) => void,
  signal: AbortSignal,
): { element: HTMLElement; show(next: Node | undefined, at: Node): void } {
  const element = el('div', {
    class: 'move-list',
    role: 'group',
    'aria-label': words.moves,
    tabindex: 0,
  });
  const buttons = new Map<Node, HTMLButtonElement>();
  let [count, shown] = [-1, undefined as Node | undefined];

  function buttonOf(node: Node): HTMLElement {
    buttons.set(node, buttons.get(node) ?? button(null, () => onPick(node)));
    return buttons.get(node) as HTMLElement;
  }

  const written = (from: Node): (HTMLElement | string)[] =>
    lineFrom(from).flatMap(({ children: [next, ...others] }) =>
      next
        ? [
            buttonOf(next),
            ...others.flatMap((other) => ['(', buttonOf(other), ...written(other), ')']),
          ]
        : [],
    );

  const reveal = (): void => shown && buttons.get(shown)?.scrollIntoView({ block: 'nearest' });
  const resizes = new ResizeObserver(reveal);
  resizes.observe(element);
  signal.addEventListener('abort', () => resizes.disconnect());

  function show(next: Node | undefined, at: Node): void {
    const all = written(root);
    if (count !== (count = all.length))
      fill(element, ...all.map((each) => (typeof each === 'string' ? el('i', {}, each) : each)));
    for (const [node, each] of buttons) {
      setText(each, `${node.moves.length}. ${node.moves.at(-1)}${markOf(node)}`);
      each.classList.toggle('marked', markOf(node) !== '');
      each.classList.toggle('made', node === at && !next);
      each.ariaCurrent = node === next ? 'step' : null;
    }
    if (shown !== (shown = next ?? at)) reveal();
  }
  return { element, show };
}
