// What a file would add, before it does.
import type { LeftOut } from '../../../worker/score-sheet/files/findings.ts';
import type { Answers, Preview } from '../../../worker/score-sheet/files/preview.ts';
import type { SheetFault } from '../../../worker/score-sheet/files/reasons.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { worded } from '../../../worker/wording.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { queue } from '../../shell/storage/queue.ts';
import { button, el, fill, setText, type Child } from '../../shell/ui/dom.ts';
import { notify } from '../../shell/ui/notices.ts';
import { book } from '../book.ts';
import { clerk, orSay } from '../clerk.ts';
import { attempt, routeOf } from '../desk.ts';
import { isFilledIn, openForm } from '../form-card.ts';
import { gamesTable } from '../games-table.ts';
import { aside } from '../parts.ts';
import { words } from '../words.ts';
import { questions } from './questions.ts';
import { fileWords as text } from './words.ts';

export function showRefusal(why: string, signal: AbortSignal): void {
  const card = openCard(
    { title: text.refused, kind: 'score-sheet', signal, dismissible: true },
    el('p', {}, why),
    actions(mainButton(text.close, () => card.close())),
  );
}

const section = (title: string, lines: string[], more: number): Child[] =>
  lines.length === 0
    ? []
    : [
        el('h2', {}, title),
        el('ul', { class: 'left-out' }, ...lines.map((line) => el('li', {}, line))),
        more > 0 && aside(text.andMore(more)),
      ];

const why = ({ sheet, why: fault }: LeftOut, { sheets }: Preview): string =>
  (sheets.length > 0 ? `${text.sheet(sheet)}: ` : '') + worded(text.refusals, fault);

const changesAnything = ({ adds, replaces, entered }: Preview): boolean =>
  adds + replaces + entered > 0;

function summary(preview: Preview): Child[] {
  const { known, carried, stray, faulty, eventCount, events, replaces, date } = preview;
  const formats = [...new Set(events.map(({ format }) => words.formats[format]))];
  const sentences = [
    eventCount > 1 && text.eventCount(eventCount),
    preview.format === undefined && formats.length > 0 && text.inFormats(formats),
    known > 0 && text.known(known),
    carried > 0 && text.carried(carried),
    stray && text.stray(stray.row, stray.text),
  ].filter(Boolean);
  const alerts = [
    date === null && text.needsDate,
    preview.doubles.length > 0 && text.doubles(preview.doubles.join(', ')),
    faulty > 0 && text.faulty(faulty),
    replaces > 0 && text.replaces(replaces),
  ];
  return [
    ...alerts.map((each) => each && el('p', { class: 'message' }, each)),
    sentences.length > 0 && aside(sentences.join(' ')),
  ];
}

function labelFor({ adds, replaces, entered }: Preview): string {
  if (adds > 0) return text.add(words.games(adds));
  return replaces > 0
    ? text.replace(words.games(replaces))
    : entered > 0
      ? text.add(words.players(entered))
      : text.close;
}

export async function showPreview(
  bytes: Uint8Array,
  usual: Format,
  signal: AbortSignal,
): Promise<void> {
  const answers: Answers = { usual };
  const read = (): Promise<Preview | SheetFault> =>
    clerk.call(async (api) => api.preview(book.stored, bytes, answers));
  await book.load();
  const first = await read();
  if (!first.ok) return showRefusal(worded(text.refusals, first), signal);
  let preview = first;
  const inTurn = queue();
  let asked = 0;
  const form = questions(answers, () => {
    const mine = ++asked;
    // Of many quick answers, only the last is worth a reading.
    orSay(inTurn(async () => mine === asked && show(await read())));
  });
  const [told, leftOut, games] = [0, 1, 2].map(() => el('div', { class: 'result' }));

  function show(next: Preview | SheetFault): void {
    if (!next.ok) return;
    preview = next;
    const { adds, added, replaced, replaces, leftOutCount, date } = next;
    const label = labelFor(next);
    setText(card.dialog.children[0], changesAnything(next) ? `${label}?` : text.nothingNew);
    setText(card.dialog.querySelector('button.main') ?? el('p'), label);
    form.show(next);
    fill(told, ...summary(next));
    fill(
      leftOut,
      ...section(
        text.leftOut,
        next.leftOut.map((each) => why(each, next)),
        leftOutCount - next.leftOut.length,
      ),
      ...section(
        text.replaced,
        replaced.map(({ player, was, score }) => `${player}: ${was} → ${score}`),
        replaces - replaced.length,
      ),
    );
    const listed = date === null ? added.map((game) => ({ ...game, date: '' })) : added;
    fill(
      games,
      adds > 0 && el('h2', {}, words.entries),
      adds > 0 && gamesTable(listed),
      adds > added.length && aside(text.andMore(adds - added.length)),
    );
  }

  async function submit(say: (why: string) => void): Promise<unknown> {
    await inTurn(async () => {});
    if (!changesAnything(preview)) return true;
    if (!isFilledIn([form.date], say)) return null;
    const made = await attempt({ kind: 'import', bytes, answers }, text.import, say);
    if (made) notify(text.imported(words.games(preview.adds + preview.replaces)), 'score-sheet');
    if (made && preview.eventCount === 1 && preview.events[0].name)
      location.hash = routeOf(made.key);
    return made;
  }

  const card = openForm(
    { title: '', signal, yes: '', submit, others: [button(words.cancel, () => card.close())] },
    told,
    form.asked,
    leftOut,
    el('h2', {}, text.columns),
    form.columns,
    games,
  );
  show(first);
}
