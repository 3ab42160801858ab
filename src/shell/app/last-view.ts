import { setting } from '../storage/settings.ts';
import type { Listing } from './contract.ts';

const VIEWS = ['sjoelbak', 'sjoelen-3d'];

/** The route of the view of sjoelen that was chosen last, which is where the app opens. */
export const lastView = setting('view', VIEWS);

export const frontOf = (shelf: Listing[]): Listing =>
  shelf.find(({ route }) => route === lastView.get()) ?? shelf[0];

export function rememberView(route: string): void {
  if (VIEWS.includes(route) && route !== lastView.get()) lastView.set(route);
}
