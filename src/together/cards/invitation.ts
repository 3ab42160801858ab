import { encode } from 'uqr';
import { copyField } from '../../shell/cards/share.ts';
import { el, svg } from '../../shell/ui/dom.ts';
import { choice, labelled } from '../../shell/ui/fields.ts';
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

function codeAndField(link: URL): Element[] {
  const field = copyField(words.invitation, link.href, 2);
  field.prepend(el('b', { 'aria-hidden': 'true' }, words.invitation));
  return [qrCode(link.href), field];
}

/** The address that was picked holds for the next invitation too. */
let picked = '';

/** The link to a route as other devices can reach it, to copy or to scan. */
export async function invitationTo(route: string): Promise<HTMLElement> {
  const found = await findRelay();
  const addresses = typeof found === 'string' ? [location.href] : found;
  const links = addresses.map((address) => new URL(`#/${route}`, address));
  const first = links.find(({ host }) => host === picked) ?? links[0];
  const shown = codeAndField(first);
  function pick(link: URL): void {
    picked = link.host;
    for (const [at, part] of codeAndField(link).entries()) {
      shown[at].replaceWith(part);
      shown[at] = part;
    }
  }
  const choices = links.map((link) => [link, link.hostname] as const);
  return el(
    'div',
    { class: 'invitation' },
    ...shown,
    links.length > 1 &&
      labelled(words.otherAddress, choice(words.otherAddress, choices, first, pick)),
    isForThisMachine(first) && el('p', { class: 'aside' }, words.onlyThisMachine),
  );
}
