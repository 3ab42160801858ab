import { catchBack } from '../app/back.ts';
import { el } from '../ui/dom.ts';
import { liftNotices } from '../ui/notices.ts';
import { pause } from '../play/pause.ts';

export interface CardOptions {
  title: string;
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
  onClose?(): void;
}

export interface Card {
  dialog: HTMLDialogElement;
  close(): void;
}

let cardCount = 0;

/**
 * Opens a modal card. Play is paused for as long as it is there. `furnish` fills it, with first a
 * heading that has this id.
 */
export function openModal(
  options: Omit<CardOptions, 'title'>,
  furnish: (card: Card, id: string) => void,
): Card {
  const { kind, signal, dismissible, topmost } = options;
  const id = `card-${++cardCount}`;
  const attributes = { class: `card ${kind}`, 'aria-labelledby': id, 'data-topmost': topmost };
  const dialog = el('dialog', attributes);
  let releaseBack: (() => void) | undefined;
  const close = (): void => {
    releaseBack?.();
    signal.removeEventListener('abort', close);
    dialog.close();
    dialog.remove();
    pause.set(dialog, false);
    options.onClose?.();
  };
  const isDouble = options.isSingle && document.querySelector(`dialog[class='card ${kind}']`);
  if (signal.aborted || isDouble) return { dialog, close };

  signal.addEventListener('abort', close);
  if (dismissible) releaseBack = catchBack(close);
  dialog.addEventListener('keydown', (event) => {
    // A key that is still held down from play must not answer the card.
    if (event.repeat && event.key !== 'Tab' && !event.key.startsWith('Arrow')) {
      event.preventDefault();
    } else if (event.key === 'Escape') {
      event.preventDefault();
      if (dismissible) close();
    }
  });
  // The browser may close a dialog by itself, as on Android's Back.
  dialog.addEventListener('close', () => {
    if (dialog.open || !dialog.isConnected) return;
    if (dismissible) close();
    else dialog.showModal();
  });

  const covering = [...document.querySelectorAll<HTMLDialogElement>('dialog[data-topmost]')];
  for (const cover of covering) cover.close();
  furnish({ dialog, close }, id);
  dialog.children[0].toggleAttribute('autofocus', !dialog.querySelector('[autofocus]'));
  document.body.append(dialog);
  dialog.showModal();
  for (const cover of covering) cover.showModal();
  liftNotices();
  pause.set(dialog, true);
  return { dialog, close };
}
