import { el, type Child } from '../ui/dom.ts';
import { wayBack } from '../ui/way-back.ts';
import { openCard, type CardOptions } from './card.ts';

/** A card that is a page of its own. `home` is the address that it leads back to. */
export function openPageCard(options: CardOptions, home: string, ...body: Child[]): void {
  const { dialog } = openCard(
    { ...options, kind: `sheet programme ${options.kind}` },
    wayBack(home),
    el('div', { class: 'sheet-body' }, ...body),
  );
  dialog.addEventListener('keydown', ({ key }) => key === 'Escape' && (location.hash = home));
}
