import type { Overview } from '../../worker/score-sheet/overview.ts';
import { el, fill } from '../shell/ui/dom.ts';
import { orSay } from './clerk.ts';
import { aside, cell, field, heading, option } from './parts.ts';
import type { Sheet } from './sheet.ts';
import { words } from './words.ts';

const SERIES = [1, 5, 10] as const;

function table({ standings, series }: Overview): HTMLElement {
  const rows = standings.map(({ place, player, games, total, average }) =>
    el(
      'tr',
      {},
      el('td', {}, el('span', { class: place === 1 && 'brass' }, String(place))),
      el('th', { scope: 'row' }, player),
      cell(words.playedOf(games, series)),
      el('td', { class: 'points' }, String(total)),
      cell(words.decimal(average)),
    ),
  );
  const labels = [words.place, words.player, words.played, words.total, words.average];
  return el(
    'table',
    { class: 'ruled ranks', 'aria-label': words.standings },
    el('thead', {}, el('tr', {}, ...labels.map(heading))),
    el('tbody', {}, ...rows),
  );
}

export function standingsCard(sheet: Sheet): {
  element: HTMLElement;
  show(overview: Overview): void;
} {
  const series = el('select', {}, ...SERIES.map((length) => option(length, words.games(length))));
  const day = el('select');
  const body = el('div', { class: 'listing' });
  series.addEventListener('change', () => {
    orSay(sheet.edit({ kind: 'series', series: SERIES[series.selectedIndex] }));
  });
  day.addEventListener('change', () => orSay(sheet.look({ day: day.value, page: 0 })));
  return {
    element: el(
      'section',
      { class: 'card' },
      el('h2', {}, words.standings),
      el('div', { class: 'fields' }, field(words.series, series), field(words.which, day)),
      body,
    ),
    show(overview) {
      series.value = String(overview.series);
      fill(
        day,
        option('', words.allDays),
        ...overview.days.map((date) => option(date, words.day(date))),
      );
      day.value = overview.day;
      if (overview.standings.length === 0) return fill(body, aside(words.noStandings));
      fill(
        body,
        table(overview),
        overview.unlisted > 0 && aside(words.unlisted(overview.unlisted)),
        aside(words.ranked(overview.series, overview.format)),
      );
    },
  };
}
