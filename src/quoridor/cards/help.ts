import { el } from '../../shell/dom.ts';
import { words } from '../words.ts';

export const help = (): Node[] => [
  ...words.help.map(([title, text]) => el('div', {}, el('h2', {}, title), el('p', {}, text))),
  el('h2', {}, words.keysTitle),
  el(
    'ul',
    { class: 'quoridor-keys' },
    ...words.keys.map(([key, does]) => el('li', {}, el('kbd', {}, key), ` ${does}`)),
  ),
];
