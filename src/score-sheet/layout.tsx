// The frame that the club's pages share: the way back, a title, Undo and Redo.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Direction } from '../../worker/score-sheet/undo.ts';
import { worded } from '../../worker/wording.ts';
import { IconButton, WayBack } from '../shell/ui/controls.tsx';
import { mount } from '../shell/ui/mount.ts';
import { notify } from '../shell/ui/notices.tsx';
import { events, keysAt } from './device.ts';
import { CLUB_PAGE, SHEET } from './routes.ts';
import { orSay } from './sheet-worker.ts';
import { words } from './words.ts';
import './score-sheet.css';
import './print.css';

const ARROWS = {
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
};

async function step(direction: Direction, key?: string): Promise<void> {
  const done = await events.step(direction, key ? keysAt(key) : undefined);
  if (done === undefined) return;
  const text =
    typeof done === 'string' ? words.stepped[direction](done) : worded(words.refused, done);
  notify(text, 'score-sheet');
}

/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. */
export function stepFor({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Direction | null {
  const letter = key.toLowerCase();
  if (!(ctrlKey || metaKey) || !['z', 'y'].includes(letter)) return null;
  return letter === 'y' || shiftKey ? 'redo' : 'undo';
}

function UndoButtons({ only }: { only?: string }): VNode {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const [direction, { target }] = [stepFor(event), event];
      // A field undoes its own typing.
      const isTyping = target instanceof HTMLInputElement && !target.matches('.cell:not(.typed)');
      if (!direction || isTyping) return;
      if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      orSay(step(direction, only));
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [only]);
  return (
    <>
      {(['undo', 'redo'] as const).map((direction) => (
        <IconButton
          label={words[direction]}
          path={ARROWS[direction]}
          aria-disabled={!events.lastStep(direction, only ? keysAt(only) : undefined)}
          onClick={() => orSay(step(direction, only))}
        />
      ))}
    </>
  );
}

interface Props {
  title: ComponentChildren;
  back: string;
  /** A key in the store, to which Undo keeps. */
  only?: string;
  /** Buttons beside the title. */
  bar?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export const Layout = ({ title, back, only, bar, children, ...rest }: Props): VNode => (
  <main class={`score-sheet ${rest.class ?? ''}`}>
    <header class="page-header">
      <WayBack home={back} label={{ [SHEET]: words.toSheet, [CLUB_PAGE]: words.toClub }[back]} />
      <h1>{title}</h1>
      {bar && <nav class="bar">{bar}</nav>}
      <UndoButtons only={only} />
    </header>
    {children}
  </main>
);

export function showPage(page: VNode, signal: AbortSignal): void {
  mount(<div>{page}</div>, document.body, signal);
}

export const Section = ({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode => (
  <section class="card">
    <h2 tabIndex={-1}>{title}</h2>
    {children}
  </section>
);

interface Paging {
  /** From 0. */
  page: number;
  pages: number;
  labels: [back: string, on: string];
  turnTo(page: number): void;
}

export const Pager = ({ page, pages, labels, turnTo }: Paging): VNode | null =>
  pages <= 1 ? null : (
    <div class="pager" data-repeats>
      <button
        type="button"
        aria-disabled={page === 0}
        onClick={() => turnTo(Math.max(page - 1, 0))}
      >
        {labels[0]}
      </button>
      <p class="aside">{words.pageOf(page + 1, pages)}</p>
      <button
        type="button"
        aria-disabled={page === pages - 1}
        onClick={() => turnTo(Math.min(page + 1, pages - 1))}
      >
        {labels[1]}
      </button>
    </div>
  );
