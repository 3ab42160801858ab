// Modal cards. A body is drawn anew whenever a signal that it reads changes.
import { createRef, type ComponentChildren, type VNode } from 'preact';
import { catchBack } from '../app/back.ts';
import { words } from '../language/words.ts';
import { pause } from '../play/pause.ts';
import { CLOSE_ICON, IconButton, WayBack } from '../ui/controls.tsx';
import { mount } from '../ui/mount.ts';
import { liftNotices } from '../ui/notices.tsx';

export interface Options {
  /** A function, if it follows signals. */
  title: string | (() => string);
  /** A class for the card's own styles. */
  kind: string;
  /** Closes the card when it aborts. */
  signal: AbortSignal;
  /** Whether Escape, or Back, closes it. */
  dismissible?: boolean;
  /** Stays over cards that open later. */
  topmost?: boolean;
  /** If one of its kind is open, as after two taps on a button that loads it, it does not open. */
  isSingle?: boolean;
  onKey?(event: KeyboardEvent): void;
  onInput?(this: void): void;
  onClose?(): void;
}

export interface Card {
  /** Null unless it is open. */
  readonly dialog: HTMLDialogElement | null;
  close(this: void): void;
}

export type Body = (card: Card) => ComponentChildren;

const open = new Map<Card, Options>();
let cardCount = 0;

/** Play is paused for as long as it is there. */
export function showCard(options: Options, body: Body): Card {
  const { title, kind, signal, dismissible, topmost } = options;
  const [id, frame] = [`card-${++cardCount}`, createRef<HTMLDialogElement>()];
  const closed = new AbortController();
  const card: Card = {
    get dialog() {
      return frame.current;
    },
    close() {
      if (closed.signal.aborted) return;
      // Closing it first gives the focus back to where it was.
      card.dialog?.close();
      closed.abort();
      open.delete(card);
      pause.set(card, false);
      options.onClose?.();
    },
  };
  const isDouble = options.isSingle && [...open.values()].some((other) => other.kind === kind);
  if (signal.aborted || isDouble) return card;

  signal.addEventListener('abort', card.close, { signal: closed.signal });
  if (dismissible) closed.signal.addEventListener('abort', catchBack(card.close));
  function onKey(event: KeyboardEvent): void {
    // A key that is still held down from play must not answer the card.
    const isHeld = event.repeat && event.key !== 'Tab' && !event.key.startsWith('Arrow');
    if (isHeld || event.key === 'Escape') event.preventDefault();
    if (isHeld) return;
    if (event.key === 'Escape' && dismissible) card.close();
    else options.onKey?.(event);
  }
  // The browser may close a dialog by itself, as on Android's Back.
  function onClosed(): void {
    if (card.dialog?.open !== false) return;
    if (dismissible) card.close();
    else card.dialog.showModal();
  }
  const Whole = (): VNode => (
    <dialog
      ref={frame}
      class={`card ${kind}`}
      aria-labelledby={id}
      data-topmost={topmost}
      onKeyDown={onKey}
      onInput={options.onInput}
      onClose={onClosed}
    >
      <h1 id={id} tabIndex={-1}>
        {typeof title === 'string' ? title : title()}
      </h1>
      {body(card)}
    </dialog>
  );

  const covering = [...open].flatMap(([other, { topmost: covers }]) => (covers ? other : []));
  for (const cover of covering) cover.dialog?.close();
  open.set(card, options);
  mount(<Whole />, document.body, closed.signal);
  // Otherwise the browser would go to its first button.
  if (!card.dialog?.querySelector('[autofocus]'))
    card.dialog?.querySelector('h1')?.setAttribute('autofocus', '');
  for (const { dialog } of [card, ...covering]) dialog?.showModal();
  liftNotices();
  pause.set(card, true);
  return card;
}

/** A card to read or to set things on, with a close button that stays in view. */
export const showSheet = (options: Options, body: Body, foot?: Body): Card =>
  showCard({ ...options, kind: `sheet ${options.kind}`, dismissible: true }, (card) => (
    <>
      <IconButton label={words.close} path={CLOSE_ICON} onClick={card.close} />
      <div class="sheet-body" tabIndex={0}>
        {body(card)}
      </div>
      {foot?.(card)}
    </>
  ));

/** A card that is a page of its own. `home` is the address that it leads back to. */
export function showPageCard(options: Options, home: string, body: Body): void {
  const onKey = ({ key }: KeyboardEvent): unknown => key === 'Escape' && (location.hash = home);
  showCard({ ...options, kind: `sheet programme ${options.kind}`, onKey }, (card) => (
    <>
      <WayBack home={home} />
      <div class="sheet-body">{body(card)}</div>
    </>
  ));
}
