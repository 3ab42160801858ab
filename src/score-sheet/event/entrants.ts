// Who takes part: the list, and the cards on which it is changed.
import { playerKey } from '../../../worker/players.ts';
import type { Edit } from '../../../worker/score-sheet/event/edits.ts';
import type { EventView, GridRow } from '../../../worker/score-sheet/event/view.ts';
import { players } from '../../results/device.ts';
import { button, el, iconButton } from '../../shell/ui/dom.ts';
import { notify } from '../../shell/ui/notices.ts';
import { book } from '../book.ts';
import { clerk, orSay } from '../clerk.ts';
import { attempt } from '../desk.ts';
import { isFilledIn, openForm, type Say } from '../form-card.ts';
import {
  aside,
  cell,
  choiceField,
  field,
  fields,
  leaf,
  nameInput,
  PENCIL,
  rowHead,
  ruled,
} from '../parts.ts';
import { words } from '../words.ts';
import { byName } from './rota.ts';
import { chips, switchRow } from '../elements.ts';
import { eventWords as text } from './words.ts';

const LONGEST_NAME = 60;

export const gameChoices = (length: number): (readonly [number, string])[] =>
  Array.from({ length }, (_, at) => [at + 1, text.game(at + 1)]);

const classChoices = ({ plan }: EventView, none: string): (readonly [string, string])[] => [
  ['', none],
  ...plan.classes.map((name) => [name, name] as const),
];

/** A name on each line. A tab, as between two pasted columns, or a semicolon puts a class after it. */
const readLines = (typed: string): { name: string; class: string }[] =>
  typed
    .split('\n')
    .map((line) => line.split(/[\t;]/).map((part) => part.trim()))
    .filter(([name]) => playerKey(name) !== '')
    .map(([name, group = '']) => ({ name, class: group.replaceAll(',', '') }));

export async function showEnter(key: string, view: EventView, signal: AbortSignal): Promise<void> {
  const played = await clerk.call((api) => api.roster(book.stored, key));
  // A second tap may have come meanwhile.
  if (document.querySelector('dialog[open]')) return;
  const known = new Map(
    [...players.listed.map(({ name }) => ({ name, class: '' })), ...played].map((each) => [
      playerKey(each.name),
      each,
    ]),
  );
  const entered = new Set(view.main.rows.map(({ name }) => playerKey(name)));
  const roster = byName([...known.values()].filter(({ name }) => !entered.has(playerKey(name))));
  const picked = new Set<(typeof roster)[number]>();
  const row = chips(
    text.roster,
    roster,
    (each) => picked.has(each),
    (each) => void (picked.delete(each) || picked.add(each)),
  );
  const all = (): void => {
    for (const each of roster) picked.add(each);
    row.show();
  };
  row.element.prepend(button(text.everyone, all));
  const typed = el('textarea', {
    rows: 4,
    autocomplete: 'off',
    autocapitalize: 'words',
    spellcheck: 'false',
  });
  let [group, from] = ['', view.current];

  async function submit(say: Say): Promise<unknown> {
    const lines = readLines(typed.value);
    const keys = lines.map(({ name }) => playerKey(name));
    const twice = lines.find((_, at) => entered.has(keys[at]) || keys.indexOf(keys[at]) < at);
    const long = lines.find(({ name }) => name.length > LONGEST_NAME);
    if (twice) return say(text.twice(twice.name));
    if (long) return say(text.tooLong(long.name.slice(0, 30), LONGEST_NAME));
    if (lines.length + picked.size === 0) return say(text.nobody);
    const listed = (name: string): string | undefined =>
      view.plan.classes.find((each) => playerKey(each) === playerKey(name));
    const usual = (name: string): string => listed(known.get(playerKey(name))?.class ?? '') ?? '';
    const entrants = [...[...picked].map(({ name }) => ({ name, class: '' })), ...lines].map(
      (each) => ({
        name: known.get(playerKey(each.name))?.name ?? each.name,
        class: listed(each.class) ?? (each.class || group || usual(each.name)),
      }),
    );
    const edit: Edit = { kind: 'enter', players: entrants, from };
    return attempt({ kind: 'edit', key, edit }, text.enter, say);
  }

  openForm(
    { title: text.enter, signal, yes: text.add, submit },
    roster.length > 0 && row.element,
    field(text.names, typed),
    fields(
      view.plan.classes.length > 0 &&
        choiceField(
          text.class,
          classChoices(view, text.usualClass),
          group,
          (chosen) => (group = chosen),
        ),
      view.plan.games > 1 &&
        view.tables.length > 0 &&
        choiceField(text.from, gameChoices(view.plan.games), from, (chosen) => (from = chosen)),
    ),
  );
}

function showEntrant(key: string, row: GridRow, view: EventView, signal: AbortSignal): void {
  const name = nameInput(row.name);
  let { class: group, from, until, finalist } = row;
  const edit = (change: Edit, label: string, say?: Say): Promise<unknown> =>
    attempt({ kind: 'edit', key, edit: change }, label, say);
  async function submit(say: Say): Promise<unknown> {
    if (!isFilledIn([name], say)) return null;
    if (until !== null && until < from) return say(text.leavesFirst);
    const entrant = { name: name.value.trim(), class: group, from, until, finalist };
    const made = await edit({ kind: 'amend', name: row.name, entrant }, text.change(row.name), say);
    if (made && until !== null && until < row.lastPlayed)
      notify(text.playedLater(entrant.name), 'score-sheet');
    return made;
  }
  const withdraw = async (): Promise<void> => {
    card.close();
    if (await edit({ kind: 'withdraw', name: row.name }, `${text.withdraw}: ${row.name}`))
      notify(text.withdrawn(row.name), 'score-sheet');
  };
  const ends = [[null, text.toTheEnd] as const, ...gameChoices(view.plan.games)];
  const card = openForm(
    {
      title: row.name,
      signal,
      yes: text.save,
      submit,
      others: [button(text.withdraw, () => orSay(withdraw()))],
    },
    fields(
      field(text.name, name),
      view.plan.classes.length > 0 &&
        choiceField(
          text.class,
          classChoices(view, text.noClass),
          group,
          (chosen) => (group = chosen),
        ),
      view.plan.games > 0 &&
        choiceField(text.from, gameChoices(view.plan.games), from, (chosen) => (from = chosen)),
      view.plan.games > 0 &&
        choiceField<number | null>(text.until, ends, until, (chosen) => (until = chosen)),
    ),
    view.final &&
      switchRow({ ...text.finalist, get: () => finalist, set: (on) => void (finalist = on) }),
  );
}

export function entrantsCard(key: string, view: EventView, signal: AbortSignal): HTMLElement {
  const { main, plan } = view;
  const hasClass = plan.classes.length > 0;
  const rows = byName(main.rows).map((row) => [
    rowHead(el('bdi', {}, row.name), el('small', {}, text.presence(row.from, row.until))),
    hasClass && cell(row.class),
    el(
      'td',
      { class: 'tools' },
      iconButton(text.change(row.name), PENCIL, () => showEntrant(key, row, view, signal)),
    ),
  ]);
  return leaf(
    words.players(main.rows.length),
    button(text.enter, () => orSay(showEnter(key, view, signal)), { class: 'main' }),
    rows.length > 0
      ? ruled('games', text.tabs.players, [words.player, hasClass && text.class, ''], rows)
      : aside(text.noPlayers),
  );
}
