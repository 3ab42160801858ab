import type { EventView, Placing, Table } from '../../../worker/score-sheet/event/view.ts';
import { el } from '../../shell/ui/dom.ts';
import { aside, cell, leaf, placeCell, pointsCell, rowHead, ruled } from '../parts.ts';
import { words } from '../words.ts';
import { eventWords as text } from './words.ts';

export function titleOf({ round, class: group }: Table, { tables }: EventView): string {
  const within = group === null ? '' : group ? text.className(group) : text.noClass;
  if (round === 'final') return [text.final, within].filter(Boolean).join(' · ');
  return within || (tables.length > 1 ? text.overall : words.standings);
}

interface Detail {
  /** Has the number of games in place of each score. */
  isBrief?: boolean;
  hasClass?: boolean;
}

export function standingsTable(
  name: string,
  placings: Placing[],
  { isBrief, hasClass }: Detail,
): HTMLElement {
  const numbers = isBrief ? [] : (placings.at(0)?.scores ?? []).map((_, at) => String(at + 1));
  const hasPar = placings.some(({ par }) => par !== undefined);
  const rows = placings.map(
    ({ place, name: player, class: group, scores, games, total, par, points }) => [
      placeCell(place),
      rowHead(el('bdi', {}, player)),
      hasClass && cell(group),
      ...(numbers.length > 0 ? scores.map((score) => cell(score ?? '–')) : [cell(games)]),
      pointsCell(total),
      cell(words.decimal(total / games)),
      hasPar && cell(par === undefined ? '' : words.figure(par)),
      hasPar && cell(points === undefined ? '' : words.figure(points)),
    ],
  );
  const labels = [
    words.place,
    words.player,
    Boolean(hasClass) && text.class,
    ...(numbers.length > 0 ? numbers : [words.played]),
    words.total,
    words.average,
    hasPar && words.par,
    hasPar && words.points,
  ];
  return ruled('ranks', name, labels, rows);
}

export const hasClass = (table: Table, { plan }: EventView): boolean =>
  table.class === null && plan.classes.length > 0;

export function standingsCards(view: EventView, isBrief = false): HTMLElement[] {
  if (view.tables.length === 0) return [leaf(words.standings, aside(text.noStandings))];
  return view.tables.map((table) => {
    const title = titleOf(table, view);
    return leaf(
      title,
      standingsTable(title, table.placings, { isBrief, hasClass: hasClass(table, view) }),
      view.unlisted > 0 && aside(words.unlisted(view.unlisted)),
    );
  });
}
