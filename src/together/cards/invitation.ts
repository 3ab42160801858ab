import { encode } from 'uqr';
import { copyField } from '../../shell/cards/share.ts';
import { el, svg } from '../../shell/ui/dom.ts';
import { findRelay, isForThisMachine } from '../relay.ts';
import { words } from '../words.ts';
import './together.css';

function qrCode(text: string): SVGElement {
  const { data, size } = encode(text, { border: 3 });
  const dark = data.flatMap((row, y) => row.map((is, x) => (is ? `M${x} ${y}h1v1h-1z` : '')));
  return svg(
    'svg',
    { class: 'qr', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': words.qrCode },
    svg('path', { d: dark.join('') }),
  );
}

/** The link to a route as other devices can reach it, to copy or to scan. */
export async function invitationTo(route: string): Promise<HTMLElement> {
  const found = await findRelay();
  const link = new URL(`#/${route}`, typeof found === 'string' ? location.href : found);
  const field = copyField(words.invitation, link.href, 2);
  field.prepend(el('b', { 'aria-hidden': 'true' }, words.invitation));
  return el(
    'div',
    { class: 'invitation' },
    qrCode(link.href),
    field,
    isForThisMachine(link) && el('p', { class: 'aside' }, words.onlyThisMachine),
  );
}
