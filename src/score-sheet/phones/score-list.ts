// One board's games on a phone, each with a field for its score.
import { grouped } from '../../../worker/grouped.ts';
import type { Cell } from '../../../worker/score-sheet/event/event.ts';
import { readTyped } from '../../../worker/score-sheet/event/typed.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { worded } from '../../../worker/wording.ts';
import { button, el, fill, setText } from '../../shell/ui/dom.ts';
import { orSay } from '../clerk.ts';
import { eventWords } from '../event/words.ts';
import { aside, leaf } from '../parts.ts';
import { words as sheetWords } from '../words.ts';
import type { Scorer } from './scorer.ts';
import { words } from './words.ts';

interface Row {
  element: HTMLElement;
  show(score: number | null, format: Format): void;
}

function rowFor(cell: Cell, scorer: Scorer): Row {
  const input = el('input', {
    inputmode: 'decimal',
    enterkeyhint: 'send',
    maxlength: 20,
    autocomplete: 'off',
    'aria-label': eventWords.cell(cell),
  });
  const note = el('small', { 'aria-live': 'polite' });
  const send = button(words.send, commit, { hidden: true });
  /** What was there when the typing began, whatever has come in since. */
  let seen: { score: number | null; format: Format } = { score: null, format: 'classic' };

  function commit(): void {
    if (send.hidden) return;
    const text = input.value.trim();
    const read = text ? readTyped(text, seen.format) : null;
    if (read && 'code' in read) {
      input.ariaInvalid = 'true';
      return setText(note, worded(sheetWords.refused, read));
    }
    send.hidden = true;
    orSay(scorer.enter({ cell, text, was: seen.score }));
  }
  input.addEventListener('focus', () => input.select());
  input.addEventListener('input', () => {
    [send.hidden, input.ariaInvalid] = [false, null];
    setText(note, '');
  });
  input.addEventListener('blur', commit);
  input.addEventListener('keydown', ({ key }) => key === 'Enter' && input.blur());

  return {
    element: el('li', {}, el('bdi', {}, cell.player), send, input, note),
    show(score, format) {
      if (!send.hidden) return;
      const slip = scorer.slipFor(cell);
      const read = slip?.text ? readTyped(slip.text, format) : null;
      seen = { score: slip ? (read && 'score' in read ? read.score : null) : score, format };
      const value = String(seen.score ?? '');
      if (input.value !== value) input.value = value;
      const isDisputed = scorer.pad.answer?.sheet.disputed.some((each) => each === slip);
      setText(
        note,
        isDisputed ? words.disputed : slip ? words.onItsWay : score === null ? '' : words.arrived,
      );
    },
  };
}

const titleOf = ({ round, number }: Cell): string =>
  round === 'final' ? `${eventWords.final}, ${eventWords.game(number)}` : eventWords.game(number);

export function scoreList(scorer: Scorer): { element: HTMLElement; show(): void } {
  const element = el('div', { class: 'pile' });
  const rows = new Map<string, Row>();
  let shape = '';

  function rowOf(cell: Cell): Row {
    const row = rows.get(JSON.stringify(cell)) ?? rowFor(cell, scorer);
    rows.set(JSON.stringify(cell), row);
    return row;
  }

  function show(): void {
    const { answer, board } = scorer.pad;
    const sheet = answer?.board === board ? answer.sheet : null;
    const cells = sheet?.games.map(({ cell }) => cell) ?? [];
    const note = !sheet
      ? answer && words.fetching
      : cells.length > 0
        ? words.howToType
        : (board > 0 || sheet.boards === 0) && words.noGames;
    // To move a field would take the keys away, and send what is half typed.
    const isTyping = element.querySelector('li:has(:focus) button:not([hidden])');
    if (!isTyping && shape !== (shape = JSON.stringify([cells, note]))) {
      const games = [...grouped(cells, titleOf)].map(([title, own]) =>
        leaf(title, el('ul', {}, ...own.map((cell) => rowOf(cell).element))),
      );
      fill(element, note && el('section', { class: 'card' }, aside(note)), ...games);
    }
    for (const { cell, score } of sheet?.games ?? [])
      rowOf(cell).show(score, sheet?.format ?? 'classic');
  }
  return { element, show };
}
