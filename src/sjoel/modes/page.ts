// What the pages of the day, the ladder and the lessons have in common.
import * as v from 'valibot';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { players } from '../../results/device.ts';
import { savedIn } from '../../shell/app/saved-games.ts';
import type { Slot } from '../../shell/storage/saves.ts';
import type { Visit } from '../../shell/app/contract.ts';
import { openPageCard } from '../../shell/cards/page-card.ts';
import type { Child } from '../../shell/ui/dom.ts';
import './programme.css';

/** The route of the view that the player was last in. */
export const viewOf = ({ shelf, home }: Visit): string =>
  shelf.find(({ route, game }) => game === 'sjoelbak' && home === `#/${route}`)?.route ??
  'sjoelbak';

export function goTo(visit: Visit, link = ''): void {
  location.hash = `#/${viewOf(visit)}${link && `/${link}`}`;
}

export function showPage(visit: Visit, ...body: Child[]): void {
  const { listing, signal } = visit;
  const title = [listing.title, players.who().name].filter(Boolean).join(' · ');
  openPageCard({ title, kind: listing.route, signal }, `#/${viewOf(visit)}`, ...body);
}

/** The mode of the game that the present player has begun in that slot, as far as it has these fields. */
export async function begunIn<Fields extends v.ObjectEntries>(
  slot: Slot,
  fields: Fields,
): Promise<v.InferOutput<v.ObjectSchema<Fields, undefined>> | undefined> {
  const { saved } = await savedIn<Sjoel>('sjoelbak', slot);
  const read = v.safeParse(v.object(fields), saved?.save.options.match.mode);
  return read.success ? read.output : undefined;
}
