// What the pages of the day, the ladder and the lessons have in common.
import { players } from '../../results/device.ts';
import type { Visit } from '../../shell/app/contract.ts';
import { showPageCard, type Body } from '../../shell/cards/show.tsx';
import './programme.css';

/** The route of the view that the player was last in. */
export const viewOf = ({ shelf, home }: Visit): string =>
  shelf.find(({ route, game }) => game === 'sjoelbak' && home === `#/${route}`)?.route ??
  'sjoelbak';

export function goTo(visit: Visit, link = ''): void {
  location.hash = `#/${viewOf(visit)}${link && `/${link}`}`;
}

export function showPage(visit: Visit, body: Body): void {
  const { listing, signal } = visit;
  const title = [listing.title, players.who().name].filter(Boolean).join(' · ');
  showPageCard({ title, kind: listing.route, signal }, `#/${viewOf(visit)}`, body);
}
