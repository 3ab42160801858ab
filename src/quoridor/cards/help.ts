import { controlLists } from '../../shell/cards/controls.ts';
import { el } from '../../shell/ui/dom.ts';
import { words } from '../words.ts';

export const help = (): Node[] => [
  ...words.help.map(([title, text]) => el('div', {}, el('h2', {}, title), el('p', {}, text))),
  ...controlLists({ touch: words.touch, mouse: words.mouse, keys: words.keys }),
];
