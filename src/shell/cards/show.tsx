// Cards whose bodies are components. A body is drawn anew whenever a signal that it reads changes.
import { render, type ComponentChildren, type VNode } from 'preact';
import { words } from '../language/words.ts';
import { CLOSE_ICON, IconButton, WayBack } from '../ui/controls.tsx';
import { openModal, type Card, type CardOptions } from './card.ts';

export interface Options extends Omit<CardOptions, 'title'> {
  /** A function, if it follows signals. */
  title: string | (() => string);
}

export type Body = (card: Card) => ComponentChildren;

export function showCard(options: Options, body: Body): Card {
  const { title } = options;
  const onClose = (): void => {
    render(null, card.dialog);
    options.onClose?.();
  };
  const Whole = ({ id, ...own }: Card & { id: string }): VNode => (
    <>
      <h1 id={id} tabIndex={-1}>
        {typeof title === 'string' ? title : title()}
      </h1>
      {body(own)}
    </>
  );
  const card = openModal({ ...options, onClose }, (own, id) =>
    render(<Whole id={id} {...own} />, own.dialog),
  );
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
  const { dialog } = showCard({ ...options, kind: `sheet programme ${options.kind}` }, (card) => (
    <>
      <WayBack home={home} />
      <div class="sheet-body">{body(card)}</div>
    </>
  ));
  dialog.addEventListener('keydown', ({ key }) => key === 'Escape' && (location.hash = home));
}
