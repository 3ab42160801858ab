import type { GameTypes } from '../../../worker/contract.ts';
import type { Game, TitleExtras, Visit } from '../app/contract.ts';
import { button, el, fill } from '../ui/dom.ts';
import { needsInstallHint, offers } from '../app/offers.ts';
import { words } from '../language/words.ts';
import type { Slot } from '../storage/saves.ts';
import { actions, mainButton, openCard } from './card.ts';
import { sheetButtons } from './sheets.ts';

interface Title {
  message: string | undefined;
  extras: TitleExtras;
  safekeeping: Node | null;
  play(): void;
  /** The saved games. Continue resumes the first. */
  saves: { slot: Slot; where: string; resume(): void }[];
}

function offerButtons(signal: AbortSignal): HTMLElement {
  const row = actions();
  const show = (): void => {
    fill(row, ...[...offers.open].map(([offer, take]) => button(words.offers[offer], take)));
  };
  offers.addEventListener('change', show, { signal });
  show();
  return row;
}

export function showTitleCard<G extends GameTypes>(
  game: Game<G>,
  { listing, shelf }: Visit,
  signal: AbortSignal,
  { message, extras, safekeeping, play, saves }: Title,
): void {
  const [first, ...others] = saves;
  openCard(
    { title: listing.title, kind: 'title', signal },
    el('p', { class: 'tagline' }, game.tagline),
    message && el('p', { class: 'message', role: 'alert' }, message),
    first
      ? actions(mainButton(words.continue, first.resume), button(words.play, play))
      : actions(mainButton(words.play, play)),
    el('div', { class: 'notes' }, first && el('p', { class: 'aside' }, first.where), extras.note),
    actions(
      ...others.map(({ slot, where, resume }) =>
        button(words.slots[slot], resume, { title: where }),
      ),
    ),
    actions(...extras.buttons, ...sheetButtons(game, null, signal)),
    safekeeping,
    el(
      'nav',
      { class: 'shelf', 'aria-label': words.shelf },
      ...shelf.map(
        ({ route, title, unlisted }) =>
          route !== listing.route && !unlisted && el('a', { href: `#/${route}` }, title),
      ),
    ),
    offerButtons(signal),
    needsInstallHint() && el('p', { class: 'aside' }, words.installHint),
  );
}
