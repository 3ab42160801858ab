// The frame that the sheet, an event and the season share: the way back, a title, Undo and Redo.
import type { Tell } from '../../worker/progress.ts';
import type { Change, Changed } from '../../worker/score-sheet/changes.ts';
import { worded } from '../../worker/wording.ts';
import { el, iconButton, type Child } from '../shell/ui/dom.ts';
import { notify } from '../shell/ui/notices.ts';
import { book } from './book.ts';
import { orSay } from './clerk.ts';
import type { Direction } from './undo.ts';
import { pageHeader } from './elements.ts';
import { words } from './words.ts';
import './score-sheet.css';
import './print.css';

export const SHEET = '#/score-sheet';

const ARROWS = {
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
};

export const routeOf = (key: string, page: 'event' | 'projector' = 'event'): string =>
  `#/${page}/${key.slice('event:'.length)}`;

export const keyOf = (link: string): string => `event:${link}`;

export interface Desk {
  element: HTMLElement;
  title: HTMLElement;
  /** Shows the page, and keeps it up to date. */
  open(show: () => Promise<void>): Promise<void>;
}

/** With a `key`, Undo keeps to that event. */
export function desk(
  {
    back,
    key,
    bar,
    signal,
  }: { back: string; key?: string; bar?: HTMLElement; signal: AbortSignal },
  ...children: Child[]
): Desk {
  const go = async (direction: Direction): Promise<void> => {
    const done = await book.step(direction, key);
    if (done !== undefined)
      notify(
        typeof done === 'string' ? words.stepped[direction](done) : worded(words.refused, done),
        'score-sheet',
      );
  };
  const arrows = (['undo', 'redo'] as const).map(
    (direction) =>
      [
        direction,
        iconButton(words[direction], ARROWS[direction], () => orSay(go(direction))),
      ] as const,
  );
  const header = pageHeader('', back, back === SHEET ? words.toSheet : undefined);
  const title = header.lastElementChild as HTMLElement;
  header.append(bar ?? '', ...arrows.map(([, arrow]) => arrow));
  const element = el('main', { class: 'score-sheet' }, header, ...children);

  function onKey(event: KeyboardEvent): void {
    const { ctrlKey, metaKey, shiftKey, target } = event;
    const letter = event.key.toLowerCase();
    // A field undoes its own typing.
    const isTyping = target instanceof HTMLInputElement && !target.matches('.cell:not(.typed)');
    if (!(ctrlKey || metaKey) || !['z', 'y'].includes(letter) || isTyping) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    orSay(go(letter === 'y' || shiftKey ? 'redo' : 'undo'));
  }

  async function open(show: () => Promise<void>): Promise<void> {
    await book.watch(async () => {
      await show();
      for (const [direction, arrow] of arrows)
        arrow.setAttribute('aria-disabled', String(!book.steps.last(direction, key)));
    }, signal);
    if (signal.aborted) return;
    document.body.append(element);
    addEventListener('keydown', onKey, { signal });
    signal.addEventListener('abort', () => element.remove());
  }
  return { element, title, open };
}

/** Makes a change. A refusal goes to `say`, in words. */
export async function attempt(
  change: Change,
  label: string,
  say: (why: string) => void = (why) => notify(why, 'score-sheet'),
  tell?: Tell,
): Promise<Changed | null> {
  const made = await book.change(change, label, undefined, tell);
  if (!made.ok) say(worded(words.refused, made));
  return made.ok ? made : null;
}
