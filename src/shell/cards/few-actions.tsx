// The buttons of a result. They are three at most, and the last may be More, which gives way to the rest.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../language/words.ts';
import { Button } from '../ui/controls.tsx';

export interface Action {
  label: string;
  run(): void;
  isMain?: boolean;
  hasFocus?: boolean;
}

export type Offered = Action | false | null | undefined | '';

/** The most wanted come first. `elsewhere` is how many buttons the card has besides. */
export function FewActions({
  actions,
  elsewhere = 0,
}: {
  actions: Offered[];
  elsewhere?: number;
}): VNode {
  const [isOpen, row] = [useSignal(false), useRef<HTMLDivElement>(null)];
  const all = actions.flatMap((action) => action || []);
  const placeOfMore = 2 - elsewhere;
  const hasMore = !isOpen.value && all.length > placeOfMore + 1;
  useLayoutEffect(() => {
    if (isOpen.value) row.current?.querySelectorAll('button')[placeOfMore]?.focus();
  }, [isOpen.value]);
  return (
    <div class="actions" ref={row}>
      {(hasMore ? all.slice(0, placeOfMore) : all).map(({ label, run, isMain, hasFocus }) => (
        <Button
          key={label}
          class={isMain ? 'main' : undefined}
          autofocus={hasFocus}
          onClick={() => run()}
        >
          {label}
        </Button>
      ))}
      {hasMore && <Button onClick={() => (isOpen.value = true)}>{words.more}</Button>}
    </div>
  );
}

export const toTitle = (host: { toTitle(): void }): Action => ({
  label: words.toTitle,
  run: () => host.toTitle(),
});
