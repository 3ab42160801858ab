// Gives a score whose player or game is gone to another.
import type { OpenClash } from '../../../worker/score-sheet/event/inbox.ts';
import type { EventView } from '../../../worker/score-sheet/event/view.ts';
import { attempt } from '../desk.ts';
import { openForm, type Say } from '../form-card.ts';
import { aside, choiceField, fields } from '../parts.ts';
import { words } from '../words.ts';
import { gameChoices } from './entrants.ts';
import { byName } from './rota.ts';
import { eventWords as text } from './words.ts';

export function showReassign(
  key: string,
  { id, cell: from, text: typed }: OpenClash,
  view: EventView,
  signal: AbortSignal,
): void {
  const { round, rows, length } = (from.round === 'final' && view.final) || view.main;
  let player = rows.find((row) => row.id === from.id);
  let number = Math.min(from.number, length);
  const players = byName(rows).map((row) => [row, row.name] as const);
  async function submit(say: Say): Promise<unknown> {
    if (!player) return say(text.choosePlayer);
    const cell = { player: player.name, round, number, id: player.id };
    const edit = { kind: 'settle', id, into: { cell, was: null } } as const;
    return attempt({ kind: 'edit', key, edit }, text.cell(cell), say);
  }
  openForm(
    { title: text.whoseIs(text.typed(typed)), signal, yes: text.use(text.typed(typed)), submit },
    aside(text.typedFor(text.cell(from))),
    fields(
      choiceField(words.player, [[undefined, '–'], ...players], player, (row) => (player = row)),
      choiceField(text.gameHeading, gameChoices(length), number, (chosen) => (number = chosen)),
    ),
  );
}
