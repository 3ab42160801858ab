import { RUNGS } from '../../worker/sjoel/rule-sets.ts';
import { leaf } from '../history/parts.ts';
import { chips, inColourOf } from '../results/chips.ts';
import { conditionWords } from '../results/conditions.ts';
import { readDays, streakNow } from '../results/days.ts';
import { factsRow } from '../results/facts.ts';
import { matches, readHistory } from '../results/history.ts';
import { lessonsPassed, rungsClimbed } from '../results/progress.ts';
import { readQuoridorGames, type QuoridorGame } from '../results/quoridor.ts';
import { device, loadPlayers, players } from '../results/device.ts';
import { realBoardCard } from '../score-sheet/season/career.ts';
import type { Page } from '../shell/app/contract.ts';
import { actions } from '../shell/cards/card.ts';
import { showFailureCard } from '../shell/cards/failure.ts';
import { button, el, fill } from '../shell/ui/dom.ts';
import { pageHeader } from '../shell/ui/way-back.ts';
import { askToRemove, mergedCard, showEditor, showMerger, type View } from './editor.ts';
import { gamesOf } from './figures.ts';
import { namesOnSheet } from './names.ts';
import { quoridorCard } from './quoridor.ts';
import { guestCards, resultCards } from './results.ts';
import { words } from './words.ts';
import '../history/history.css';
import './players.css';

async function profileCard(id: string, games: number, view: View): Promise<HTMLElement> {
  const player = players.get(id);
  const [days, climbed, passed] = await Promise.all([
    readDays(device, 'sjoelbak', id),
    rungsClimbed(device, id),
    lessonsPassed(device, id),
  ]);
  const facts = [
    [words.facts.games, String(games)],
    [words.facts.streak, String(streakNow(days))],
    [words.facts.rungs, `${climbed}/${RUNGS.length}`],
    [words.facts.lessons, String(passed)],
  ];
  const canMerge = players.listed.length > (player ? 1 : 0);
  return leaf(
    'profile',
    player?.name ?? words.unnamed,
    el(
      'p',
      { class: 'aside' },
      player ? words.playsWith(conditionWords.aids[player.aid]) : words.aboutUnnamed,
    ),
    factsRow(facts),
    actions(
      player && button(words.edit, () => showEditor(player, view)),
      canMerge && button(words.merge, () => showMerger(id, view)),
      player && button(words.remove, () => askToRemove(id, view)),
    ),
  );
}

/** No player's id has a capital G first. */
const GUESTS = 'Guests';

/** Whose page was open last, to come back to from one of their games. */
let opened: string | undefined;

export const page: Page = async ({ home, listing, signal }) => {
  const [bar, cards] = [el('div'), el('div', { class: 'profile-cards' })];
  const view: View = {
    signal,
    show: (id) => void showAll(id).catch((error: unknown) => showFailureCard(error, signal)),
  };

  async function showAll(wanted: string): Promise<void> {
    const [{ games }, records, races] = await Promise.all([
      readHistory(device.store),
      matches.all(device.store),
      readQuoridorGames(device.store),
      loadPlayers(),
    ]);
    const racesOf = (id: string | null): QuoridorGame[] =>
      races.filter(({ player }) => (player === null ? null : players.idOf(player)) === id);
    const hasUnnamed = gamesOf(games, players.unnamed).length + racesOf(players.unnamed).length > 0;
    const guests = games.filter(({ who }) => who.kind === 'guest');
    const all = [
      ...players.listed.map((player) => ({ ...player, key: player.id })),
      ...(hasUnnamed ? [{ name: words.unnamed, key: players.unnamed }] : []),
      ...(guests.length + racesOf(null).length > 0 ? [{ name: words.guests, key: GUESTS }] : []),
    ];
    async function open(id: string | undefined): Promise<void> {
      opened = id;
      if (id === undefined)
        return fill(cards, leaf('alone', words.empty, el('p', {}, words.emptyWhy)));
      if (id === GUESTS)
        return fill(
          inColourOf(undefined, cards),
          ...guestCards(guests, racesOf(null).length),
          quoridorCard(racesOf(null)),
        );
      const [profile, real] = await Promise.all([
        profileCard(id, gamesOf(games, id).length + racesOf(id).length, view),
        realBoardCard(namesOnSheet(players, id)),
      ]);
      if (opened === id)
        fill(
          inColourOf(players.get(id), cards),
          profile,
          ...resultCards(games, records.found, id),
          quoridorCard(racesOf(id)),
          real,
          mergedCard(id, view),
        );
    }
    await open((all.find(({ key }) => key === wanted) ?? all.at(0))?.key);
    const row = chips(
      listing.title,
      all,
      ({ key }) => key === opened,
      ({ key }) => open(key).catch((error: unknown) => showFailureCard(error, signal)),
    );
    row.element.append(button(words.add, () => showEditor(undefined, view), { class: 'main' }));
    fill(bar, row.element);
  }

  await showAll(opened ?? players.current);
  if (signal.aborted) return;
  const root = el(
    'main',
    { class: 'history roster-page', tabindex: -1 },
    pageHeader(listing.title, home),
    bar,
    cards,
  );
  document.body.append(root);
  root.focus();
  signal.addEventListener('abort', () => root.remove());
};
