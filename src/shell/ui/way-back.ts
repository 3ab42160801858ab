// Every page has the same way back, in the same corner.
import { words } from '../language/words.ts';
import { el, iconButton } from './dom.ts';

export function wayBack(home: string, label = words.toTitle): HTMLElement {
  const back = iconButton(label, 'M19 12H5M11 6l-6 6 6 6', () => (location.hash = home));
  back.classList.add('way-back');
  return back;
}

export const pageHeader = (title: string, home: string, label?: string): HTMLElement =>
  el('header', { class: 'page-header' }, wayBack(home, label), el('h1', {}, title));
