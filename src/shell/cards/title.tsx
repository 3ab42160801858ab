// A game's first card. Sjoelen's is the app's first screen, and only that leads to the other games.
import type { ComponentChildren, VNode } from 'preact';
import type { GameTypes } from '../../../worker/contract.ts';
import { Chips } from '../../results/chips.tsx';
import { players } from '../../results/device.ts';
import type { Game, TitleExtras, Visit } from '../app/contract.ts';
import { frontOf } from '../app/last-view.ts';
import { needsInstallHint, offers } from '../app/offers.ts';
import { begunBy } from '../app/saved-games.ts';
import { words } from '../language/words.ts';
import type { Slot } from '../storage/saves.ts';
import { Button, Message, WayBack } from '../ui/controls.tsx';
import { HelpButton, settingsButton } from './sheets.tsx';
import { showCard } from './show.tsx';
import { Tile } from './tile.tsx';
import './title.css';

interface Saved {
  slot: Slot;
  where: string;
  resume(): void;
}

interface Title {
  message: string | undefined;
  extras: TitleExtras;
  safekeeping: VNode | null;
  shelf: ComponentChildren;
  play(): void;
  /** Continue resumes the first. */
  saves: Saved[];
  /** The names of the other players who have a game to continue here. */
  others: string[];
  pick(player: string): void;
}

/** The tiles of whatever else there is, with those that lead to what must not be forgotten first. */
export async function shelfTiles({ listing, shelf }: Visit): Promise<ComponentChildren> {
  if (listing.game !== frontOf(shelf).game) return null;
  const tiles = shelf.map(async ({ route, title, about, game, reminders }) => {
    const begun = game && about ? await begunBy(game) : [];
    const state = begun.length > 0 ? words.begunBy(begun) : about;
    return [
      about && (
        <Tile
          name={title}
          picture={route}
          go={`#/${route}`}
          state={state}
          isDue={begun.length > 0}
        />
      ),
      await reminders?.().catch(() => null),
    ];
  });
  return Promise.all(tiles);
}

export function showTitleCard<G extends GameTypes>(
  game: Game<G>,
  { listing, shelf: listings }: Visit,
  signal: AbortSignal,
  { message, extras, safekeeping, shelf, play, saves, others, pick }: Title,
): void {
  const [[first, ...more], front] = [saves, frontOf(listings)];
  const isFront = listing.game === front.game;
  const settings = settingsButton(game, null, signal);
  const { install, update } = offers;
  showCard({ title: listing.title, kind: 'title', signal }, () => (
    <>
      {!isFront && <WayBack home={`#/${front.route}`} label={words.backTo(front.title)} />}
      <div class="lead">
        {!first && <p class="tagline">{game.tagline}</p>}
        {message && <Message text={message} />}
        <div class="actions">
          {first && <Button main onClick={first.resume} children={words.continue} />}
          <Button main={!first} onClick={play} children={words.play} />
        </div>
        <div class="notes">
          {first && <p class="aside">{first.where}</p>}
          {extras.note}
        </div>
        {more.map(
          ({ slot, where, resume }) =>
            (slot === 'match' || slot === 'link') && (
              <Tile name={words.slots[slot]} picture="saved" go={resume} state={where} isDue />
            ),
        )}
        <div class="actions">{extras.buttons}</div>
        <div class="actions">
          {isFront ? (
            <Button onClick={() => (location.hash = '#/players')}>{words.players}</Button>
          ) : (
            <HelpButton game={game} signal={signal} />
          )}
          {settings}
        </div>
        <div class="actions">
          {safekeeping && install.value && (
            <Button onClick={install.value}>{words.offers.install}</Button>
          )}
          {update.value && <Button onClick={update.value}>{words.offers.update}</Button>}
        </div>
      </div>
      <div class="rest">
        <Chips
          isPicked={({ id }) => id === players.current}
          // A second tap lets go, for play under no name.
          onTap={({ id }) => pick(id === players.current ? players.unnamed : id)}
        />
        {others.length > 0 && <p class="aside">{words.othersBegun(others)}</p>}
        <nav class="shelf" aria-label={words.shelf}>
          {extras.tiles}
          {shelf}
        </nav>
        {safekeeping}
        {needsInstallHint() && <p class="aside">{words.installHint}</p>}
      </div>
    </>
  ));
}
