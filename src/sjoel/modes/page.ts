// What the pages of the day, the ladder and the lessons have in common.
import { players } from '../../results/device.ts';
import type { Visit } from '../../shell/app/contract.ts';
import { lastView } from '../../shell/app/last-view.ts';
import { showPageCard, type Body } from '../../shell/cards/show.tsx';

export function goTo(link = ''): void {
  location.hash = `#/${lastView.get()}${link && `/${link}`}`;
}

export function showPage(visit: Visit, body: Body): void {
  const { listing, signal } = visit;
  const title = [listing.title, players.who().name].filter(Boolean).join(' · ');
  showPageCard({ title, kind: listing.route, signal }, `#/${lastView.get()}`, body);
}
