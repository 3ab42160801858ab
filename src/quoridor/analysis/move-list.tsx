import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../shell/ui/controls.tsx';
import { lineFrom, type Node } from './tree.ts';
import { words } from './words.ts';

interface Props {
  root: Node;
  at: Node;
  next?: Node;
  signOf(move: Node): string;
  onPick(move: Node): void;
}

/** The tree as text, with other lines in brackets. A move's button goes to where it is about to be made. */
export function MoveList({ root, at, next, signOf, onPick }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  // An observer also calls as it begins.
  useLayoutEffect(() => {
    const shown = list.current?.querySelector('[aria-current], .made');
    const resizes = new ResizeObserver(() => shown?.scrollIntoView({ block: 'nearest' }));
    if (list.current) resizes.observe(list.current);
    return () => resizes.disconnect();
  }, [at, next]);

  const buttonOf = (node: Node): VNode => (
    <Button
      key={node}
      class={`${signOf(node) && 'marked'} ${node === at && !next ? 'made' : ''}`}
      aria-current={node === next ? 'step' : undefined}
      onClick={() => onPick(node)}
    >
      {`${node.moves.length}. ${node.moves.at(-1)}${signOf(node)}`}
    </Button>
  );
  const aside = (other: Node): VNode[] => [<i>(</i>, buttonOf(other), ...written(other), <i>)</i>];
  const written = (from: Node): VNode[] =>
    lineFrom(from).flatMap(({ children: [first, ...others] }) =>
      first ? [buttonOf(first), ...others.flatMap(aside)] : [],
    );
  return (
    <div ref={list} class="move-list" role="group" aria-label={words.moves} tabIndex={0}>
      {written(root)}
    </div>
  );
}
