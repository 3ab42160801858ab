import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { historyAt } from '../history/address.ts';
import { Overview } from '../history/overview.tsx';
import { readWithProgress, Section, showPage } from '../history/parts.tsx';
import { colourOf } from '../results/chips.tsx';
import { device, loadPlayers, players } from '../results/device.ts';
import { matches } from '../results/history.ts';
import { readQuoridorGames } from '../results/quoridor.ts';
import { MyGames } from '../score-sheet/my-games/my-games.ts';
import type { Page } from '../shell/app/contract.ts';
import { showFailureCard } from '../shell/cards/failure.tsx';
import { Button, WayBack } from '../shell/ui/controls.tsx';
import { showNewPlayer, type View } from './editor.tsx';
import { guestCards, playedBy, playerCards } from './profile.tsx';
import { words } from './words.ts';
import './players.css';

/** No player's id has a capital G first. */
const GUESTS = 'Guests';

/** Whose page was open last, to come back to from one of their games. */
const opened = signalOf<string | undefined>(undefined);

export const page: Page = async ({ home, listing, signal }) => {
  // A game has its player's id, so no change to the players needs these read again.
  const [{ games, hasNewer }, { found: records }, races, myGames] = await Promise.all([
    readWithProgress(signal),
    matches.all(device.store),
    readQuoridorGames(device.store),
    new MyGames(device).load(),
    loadPlayers(),
  ]);
  const played = { games, records, races, myGames };
  const everyone = signalOf<{ id: string; name: string }[]>([]);
  const [shown, status] = [signalOf<{ id: string; cards: VNode } | null>(null), signalOf('')];

  async function open(wanted: string): Promise<void> {
    const all = (everyone.value = [
      ...players.listed,
      ...(playedBy(played, players.unnamed).count || myGames.of(players.unnamed).length
        ? [{ id: players.unnamed, name: words.unnamed }]
        : []),
      ...(playedBy(played, null).count ? [{ id: GUESTS, name: words.guests }] : []),
    ]);
    const id = (opened.value = (all.find((each) => each.id === wanted) ?? all.at(0))?.id);
    if (id === undefined) return;
    const cards = id === GUESTS ? guestCards(played) : await playerCards(played, id, view);
    if (opened.value === id) shown.value = { id, cards };
  }
  const failed = (error: unknown): void => showFailureCard(error, signal);
  const view: View = {
    signal,
    showAfter(change, id) {
      status.value = words.saving;
      change
        .then(loadPlayers)
        .then(() => open(players.idOf(id)))
        .catch(failed)
        .finally(() => (status.value = ''));
    },
  };

  const Content = (): VNode => (
    <>
      <header class="page-header">
        <WayBack home={home} />
        <h1>{listing.title}</h1>
        <p role="status">{status}</p>
      </header>
      <div class="chips" role="group" aria-label={listing.title}>
        {everyone.value.map(({ id, name }) => (
          <Button
            key={id}
            class="chip"
            style={colourOf(players.get(id))}
            aria-pressed={id === opened.value}
            onClick={() => open(id).catch(failed)}
          >
            {name}
          </Button>
        ))}
        <Button class="main" onClick={() => showNewPlayer(view)}>
          {words.add}
        </Button>
        {(hasNewer || (games.length > 0 && everyone.value.length > 0)) && (
          <a href={historyAt()}>{words.everyonesGames}</a>
        )}
      </div>
      {everyone.value.length === 0 && games.length > 0 ? (
        // Those of computers, of other devices, and of players who have been taken off the list.
        <Overview games={games} />
      ) : (
        <div class="profile-cards" style={colourOf(players.get(shown.value?.id ?? GUESTS))}>
          {everyone.value.length > 0 ? (
            shown.value?.cards
          ) : (
            <Section kind="alone" title={words.empty}>
              <p>{words.emptyWhy}</p>
            </Section>
          )}
        </div>
      )}
    </>
  );
  await open(opened.value ?? players.current);
  showPage('history roster-page', <Content />, signal);
};
