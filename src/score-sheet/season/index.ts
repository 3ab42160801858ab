import { render } from 'preact';
import type { Club } from '../../../worker/score-sheet/season/club.ts';
import type {
  Measure,
  Member,
  Season,
  SeasonOutlook,
} from '../../../worker/score-sheet/season/season.ts';
import type { Page } from '../../shell/app/contract.ts';
import { dayName } from '../../shell/ui/calendar.ts';
import { button, el, fill, setText } from '../../shell/ui/dom.ts';
import { book } from '../book.ts';
import { clerk, orSay } from '../clerk.ts';
import { desk, routeOf, SHEET } from '../desk.ts';
import { eventWords } from '../event/words.ts';
import {
  aside,
  cell,
  choiceField,
  fields,
  leaf,
  placeCell,
  pointsCell,
  rowHead,
  ruled,
} from '../parts.ts';
import { words } from '../words.ts';
import { careerParts } from './career.tsx';
import { showClub } from './club.ts';
import { openSheet } from '../elements.ts';
import { seasonWords as text } from './words.ts';

const MOST_EVENINGS = 100;

async function showCareer(name: string, signal: AbortSignal): Promise<void> {
  const evenings = await clerk.call((api) => api.evenings(book.stored, name));
  if (document.querySelector('dialog[open]')) return;
  const hasPar = evenings.some(({ par }) => par !== undefined);
  const rows = evenings
    .slice(-MOST_EVENINGS)
    .toReversed()
    .map(({ key, plan, place, field: size, games, total, par, points }) => [
      rowHead(el('a', { href: routeOf(key) }, dayName(plan.date), ' ', el('small', {}, plan.name))),
      cell(`${place}/${size}`),
      cell(games),
      pointsCell(total),
      cell(words.decimal(total / games)),
      ...[par, points].map(
        (figure) => hasPar && cell(figure === undefined ? '' : words.figure(figure)),
      ),
    ]);
  const labels = [
    words.date,
    words.place,
    words.played,
    words.total,
    words.average,
    hasPar && words.par,
    hasPar && words.points,
  ];
  const career = new DocumentFragment();
  render(careerParts(evenings), career);
  openSheet(
    { title: name, kind: 'score-sheet form', signal },
    career,
    ruled('games', text.measures.attended, labels, rows),
  );
}

function membersTable(
  title: string,
  members: Member[],
  club: Club,
  measure: Measure,
  onPick: (name: string) => void,
): HTMLElement {
  const figure = (of: Measure, shown: string | number): HTMLElement =>
    of === measure ? pointsCell(shown) : cell(shown);
  const hasPoints = club.points !== null;
  const rows = members.map((member) => [
    placeCell(member.place),
    rowHead(button(member.name, () => onPick(member.name), { class: 'name' })),
    figure('attended', member.attended),
    cell(member.games),
    figure('average', words.hundredths(member.average)),
    figure('best', member.best),
    cell(member.bestEvening),
    hasPoints && figure('points', words.figure(member.points)),
    hasPoints && cell(member.toBeat === null ? '' : words.figure(member.toBeat)),
  ]);
  const { attended, best } = text.measures;
  const labels = [
    words.place,
    words.player,
    attended,
    words.played,
    words.average,
    best,
    text.bestEvening,
    hasPoints && words.points,
    hasPoints && text.toBeat,
  ];
  return leaf(title, ruled('ranks', title, labels, rows));
}

export const page: Page = async ({ signal }) => {
  const outlook: SeasonOutlook = { year: null, discs: null, measure: 'average' };
  const [filters, body] = [el('section', { class: 'card filters' }), el('div', { class: 'pile' })];
  let club: Club | undefined;
  let offered = '';
  const look = (more: Partial<SeasonOutlook>): void => {
    Object.assign(outlook, more);
    book.showAgain();
  };
  const yearName = (year: Season['year']): string =>
    year === 'all'
      ? text.allSeasons
      : club?.firstMonth === 1
        ? String(year)
        : `${year}–${year + 1}`;

  function showFilters({ years, year, allDiscs, discs }: Season, measures: Measure[]): void {
    const seasons = [...years, 'all' as const].map((each) => [each, yearName(each)] as const);
    // Made anew, they would lose the focus.
    const now = JSON.stringify([seasons, allDiscs, measures]);
    if (now === offered) return;
    offered = now;
    fill(
      filters,
      fields(
        choiceField<Season['year']>(words.season, seasons, year, (chosen) =>
          look({ year: chosen }),
        ),
        allDiscs.length > 1 &&
          choiceField(
            text.discs,
            allDiscs.map((each) => [each, String(each)]),
            discs,
            (chosen) => look({ discs: chosen }),
          ),
        choiceField(
          text.rankedBy,
          measures.map((each) => [each, text.measures[each]]),
          outlook.measure,
          (measure) => look({ measure }),
        ),
      ),
    );
  }

  const bar = el(
    'div',
    { class: 'bar' },
    button(text.club, () => club && showClub(club, signal)),
    button(eventWords.print, () => print()),
  );
  const { title, open } = desk(
    { back: SHEET, key: 'club', bar, signal },
    el('div', { class: 'pile' }, filters, body),
  );
  await open(async () => {
    const read = (): Promise<Season & { club: Club }> =>
      clerk.call((api) => api.season(book.stored, outlook));
    let season = await read();
    if (!season.club.points && outlook.measure === 'points') {
      outlook.measure = 'average';
      season = await read();
    }
    const { members, events, year, unlisted, club: rules } = season;
    club = rules;
    setText(title, year === 'all' ? words.season : `${words.season} ${yearName(year)}`);
    filters.hidden = members.length === 0;
    if (members.length === 0) return fill(body, leaf(text.empty, aside(text.emptyWhy)));
    showFilters(
      season,
      (['average', 'points', 'attended', 'best'] as const).filter(
        (each) => each !== 'points' || rules.points,
      ),
    );
    const table = (name: string, some: Member[]): HTMLElement | false =>
      some.length > 0 &&
      membersTable(name, some, rules, outlook.measure, (player) =>
        orSay(showCareer(player, signal)),
      );
    const inClass = (name: string): Member[] =>
      members
        .filter((each) => each.class === name)
        .map((each) => ({ ...each, place: each.classPlace }));
    fill(
      body,
      table(text.after(events), members),
      aside(text.aboutFinals),
      unlisted > 0 && el('p', { class: 'card' }, words.unlisted(unlisted)),
      ...rules.classes.map(({ name, from }) =>
        table(`${eventWords.className(name)} · ${text.from(words.figure(from))}`, inClass(name)),
      ),
    );
  });
};
