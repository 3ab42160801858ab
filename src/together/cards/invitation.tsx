import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { encode } from 'uqr';
import { CopyField } from '../../shell/cards/share.tsx';
import { Choice } from '../../shell/ui/controls.tsx';
import { findRelay, isForThisMachine } from '../relay.ts';
import { words } from '../words.ts';
import './together.css';

/** The address that was picked holds for the next invitation too. */
const picked = signal('');

function Invitation({ links }: { links: URL[] }): VNode {
  const link = links.find(({ host }) => host === picked.value) ?? links[0];
  const { data, size } = encode(link.href, { border: 3 });
  const dark = data.flatMap((row, y) => row.map((is, x) => (is ? `M${x} ${y}h1v1h-1z` : '')));
  const heading = <b aria-hidden="true">{words.invitation}</b>;
  return (
    <div class="invitation">
      <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.qrCode}>
        <path d={dark.join('')} />
      </svg>
      <CopyField
        key={link.href}
        label={words.invitation}
        text={link.href}
        rows={2}
        heading={heading}
      />
      {links.length > 1 && (
        <Choice
          label={words.otherAddress}
          options={links.map(({ host, hostname }) => [host, hostname] as const)}
          value={link.host}
          onChoose={(host) => (picked.value = host)}
        />
      )}
      {isForThisMachine(link) && <p class="aside">{words.onlyThisMachine}</p>}
    </div>
  );
}

/** The link to a route as other devices can reach it, to copy or to scan. */
export async function invitationTo(route: string): Promise<VNode> {
  const found = await findRelay();
  const addresses = typeof found === 'string' ? [location.href] : found;
  return <Invitation links={addresses.map((address) => new URL(`#/${route}`, address))} />;
}
