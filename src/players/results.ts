// A player's form, bests and head-to-head results.
import { RULE_SETS } from '../../worker/sjoel/rule-sets.ts';
import { summariesOf } from '../history/figures.ts';
import { moment, tenths } from '../history/format.ts';
import { leaf, nameOf } from '../history/parts.ts';
import { recordsCard } from '../history/records.ts';
import { words as historyWords } from '../history/words.ts';
import type { FinishedGame, MatchRecord } from '../results/history.ts';
import { PLAYED } from '../results/last-game.ts';
import { factsRow } from '../results/facts.ts';
import { el, type Child } from '../shell/ui/dom.ts';
import { FORM_GAMES, formOf, gamesOf, rivalriesOf, type Form, type Rivalry } from './figures.ts';
import { words } from './words.ts';

export const LATEST = 10;

const linkTo = ({ id, hasScorecard }: FinishedGame, ...shown: Child[]): HTMLElement =>
  el(
    'li',
    {},
    el(hasScorecard ? 'a' : 'p', { href: hasScorecard && `#/sjoelbak/${PLAYED}${id}` }, ...shown),
  );

/** A column as high as the score, which opens the game if its slides were kept. */
function column(game: FinishedGame): HTMLElement {
  const { rules, score, playedAt } = game;
  const bar = el('i');
  bar.style.height = `${(100 * score) / RULE_SETS[rules].best}%`;
  return linkTo(
    game,
    el('span', {}, bar),
    el('b', {}, String(score)),
    el('span', { class: 'unseen' }, `, ${moment(playedAt)}`),
  );
}

function formCard({ latest, mean, change }: Form): HTMLElement {
  const [{ rules, board }] = latest;
  const kind = [historyWords.rules[rules], board && historyWords.matchBoards]
    .filter(Boolean)
    .join(' · ');
  const course =
    change !== null && Math.abs(change) >= 0.05
      ? words.change(change > 0, tenths(Math.abs(change)))
      : '';
  const shown = latest.length > 1 ? tenths(mean) : String(mean);
  return leaf(
    'form',
    words.form,
    el('p', {}, `${kind}: ${words.mean(Math.min(latest.length, FORM_GAMES), shown)} ${course}`),
    el('ol', {}, ...latest.map(column)),
  );
}

export function recordTable(records: (Omit<Rivalry, 'rival'> & { rival: Child })[]): HTMLElement {
  const rows = records.map(({ rival, won, drawn, lost }) =>
    el(
      'tr',
      {},
      el('th', { scope: 'row' }, rival),
      ...[won, drawn, lost].map((count) => el('td', {}, String(count))),
    ),
  );
  const headings = words.columns.map((heading) => el('th', { scope: 'col' }, heading));
  return el('table', {}, el('thead', {}, el('tr', {}, ...headings)), el('tbody', {}, ...rows));
}

const rivalsCard = (rivalries: Rivalry[]): HTMLElement =>
  leaf(
    'duels',
    words.headToHead,
    rivalries.length === 0
      ? el('p', { class: 'aside' }, words.noRivals)
      : recordTable(rivalries.map((each) => ({ ...each, rival: nameOf(each.rival) }))),
  );

export function resultCards(
  games: FinishedGame[],
  records: Map<string, MatchRecord>,
  player: string,
): HTMLElement[] {
  const own = gamesOf(games, player);
  const form = formOf(own);
  if (!form) return [leaf('form', words.form, el('p', { class: 'aside' }, words.noGames))];
  return [
    formCard(form),
    recordsCard(summariesOf(own)),
    rivalsCard(rivalriesOf(games, records, player)),
  ];
}

/** Guests are anybody, so they have no form and no rivals. `races` counts their games of Quoridor. */
export function guestCards(games: FinishedGame[], races: number): Child[] {
  const item = (game: FinishedGame): HTMLElement =>
    linkTo(
      game,
      [game.who.name, game.score, historyWords.rules[game.rules], moment(game.playedAt)].join(
        ' · ',
      ),
    );
  return [
    leaf(
      'profile',
      words.guests,
      el('p', { class: 'aside' }, words.aboutGuests),
      factsRow([[words.facts.games, String(games.length + races)]]),
    ),
    games.length > 0 &&
      leaf('latest', words.latest, el('ul', {}, ...games.slice(-LATEST).toReversed().map(item))),
    games.length > 0 && recordsCard(summariesOf(games)),
  ];
}
