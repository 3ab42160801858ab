import type { GameTypes } from '../../../worker/contract.ts';
import { chips } from '../../results/chips.ts';
import { players } from '../../results/device.ts';
import { frontOf } from '../app/last-view.ts';
import { hasSave } from '../app/saved-games.ts';
import type { Game, Listing, TitleExtras, Visit } from '../app/contract.ts';
import { button, el, fill } from '../ui/dom.ts';
import { needsInstallHint, offers } from '../app/offers.ts';
import { words } from '../language/words.ts';
import type { Slot } from '../storage/saves.ts';
import { wayBack } from '../ui/way-back.ts';
import { actions, mainButton, openCard } from './card.ts';
import { sheetButtons } from './sheets.ts';
import { tile } from './tile.ts';

interface Saved {
  slot: Slot;
  where: string;
  resume(): void;
}

interface Title {
  message: string | undefined;
  extras: TitleExtras;
  safekeeping: Node | null;
  play(): void;
  /** Continue resumes the first. */
  saves: Saved[];
  /** The names of the other players who have a game to continue. */
  others: string[];
  pick(player: string): void;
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

function savedTile({ slot, where, resume }: Saved): HTMLElement {
  const { element, say } = tile(words.slots[slot], 'saved', resume);
  say(where, true);
  return element;
}

function shelfTile({ route, title, about, game }: Listing, open: Listing): HTMLElement {
  const { element, say } = tile(title, route, `#/${route}`);
  say(about ?? '');
  if (game && game !== open.game)
    void hasSave(game).then((has) => has && say(words.toContinue, true));
  return element;
}

export function showTitleCard<G extends GameTypes>(
  game: Game<G>,
  { listing, shelf }: Visit,
  signal: AbortSignal,
  { message, extras, safekeeping, play, saves, others, pick }: Title,
): void {
  const [first, ...more] = saves;
  const who = chips(
    words.whoPlays,
    players.listed,
    ({ id }) => id === players.current,
    // A second tap lets go, for play under no name.
    ({ id }) => pick(id === players.current ? players.unnamed : id),
  );
  const elsewhere = shelf.filter(({ route, unlisted }) => route !== listing.route && !unlisted);
  const front = frontOf(shelf);
  const notes = el(
    'div',
    { class: 'notes' },
    first && el('p', { class: 'aside' }, first.where),
    extras.note,
  );
  for (const { reminders } of shelf)
    reminders?.().then(
      (tiles) => notes.after(...tiles),
      () => {},
    );
  openCard(
    { title: listing.title, kind: 'title', signal },
    listing.game !== front.game && wayBack(`#/${front.route}`, words.backTo(front.title)),
    el(
      'div',
      { class: 'lead' },
      !first && el('p', { class: 'tagline' }, game.tagline),
      message && el('p', { class: 'message', role: 'alert' }, message),
      first
        ? actions(mainButton(words.continue, first.resume), button(words.play, play))
        : actions(mainButton(words.play, play)),
      notes,
      ...more.map(savedTile),
      actions(...extras.buttons),
      actions(...sheetButtons(game, null, signal)),
      offerButtons(signal),
    ),
    el(
      'div',
      { class: 'rest' },
      players.listed.length > 0 && who.element,
      others.length > 0 && el('p', { class: 'aside' }, words.othersBegun(others)),
      el(
        'nav',
        { class: 'shelf', 'aria-label': words.shelf },
        ...(extras.tiles ?? []),
        ...elsewhere.map((other) => shelfTile(other, listing)),
      ),
      safekeeping,
      needsInstallHint() && el('p', { class: 'aside' }, words.installHint),
    ),
  );
}
