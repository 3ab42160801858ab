// What the programme's three pages have in common.
import type { Options, Sjoel } from '../../../worker/sjoel/types.ts';
import { currentName, isSameName } from '../../results/roster.ts';
import { findSave, type Slot } from '../../shell/storage/saves.ts';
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
  const title = [listing.title, currentName()].filter(Boolean).join(' · ');
  openPageCard({ title, kind: listing.route, signal }, `#/${viewOf(visit)}`, ...body);
}

/** The game that the present player has begun in that slot. */
export async function ownGame(slot: Slot): Promise<Options | undefined> {
  const options = (await findSave<Sjoel>('sjoelbak', slot)).saved?.save.options;
  return options && isSameName(options.seats[0].name, currentName()) ? options : undefined;
}
