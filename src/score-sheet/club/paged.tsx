import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Pager } from '../layout.tsx';

interface Props<Item> {
  all: Item[];
  perPage: number;
  labels: [back: string, on: string];
  children(items: Item[]): VNode;
}

/** One page of a list, so that a long one stays quick. */
export function Paged<Item>({ all, perPage, labels, children }: Props<Item>): VNode {
  const [asked, turnTo] = useState(0);
  const pages = Math.max(Math.ceil(all.length / perPage), 1);
  const page = Math.min(asked, pages - 1);
  return (
    <>
      {children(all.slice(page * perPage, (page + 1) * perPage))}
      <Pager page={page} pages={pages} labels={labels} turnTo={turnTo} />
    </>
  );
}
