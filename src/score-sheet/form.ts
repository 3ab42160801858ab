import type { Changed, ChangeFault, Counted } from '../../worker/score-sheet/changes.ts';
import type { Format } from '../../worker/score-sheet/formats.ts';
import type { Entry, Overview } from '../../worker/score-sheet/overview.ts';
import { VALUES } from '../../worker/sjoel/board.ts';
import { worded } from '../../worker/wording.ts';
import { button, el, fill, setText } from '../shell/ui/dom.ts';
import { notify } from '../shell/ui/notices.ts';
import { clerk, orSay } from './clerk.ts';
import { today } from '../shell/ui/calendar.ts';
import { book } from './book.ts';
import { dateInput, field, fields } from './parts.ts';
import { stepper } from './stepper.ts';
import { steps } from './steps.ts';
import { actions } from './elements.ts';
import { words } from './words.ts';

const isSameCell = (a: Entry, b: Entry): boolean =>
  a.key === b.key && a.player === b.player && a.round === b.round && a.number === b.number;

/** Where a game is entered or corrected. */
export class GameForm {
  readonly element: HTMLFormElement;
  readonly #onDay: (key: string) => void;
  readonly #title = el('h2', { tabindex: -1 }, words.newGame);
  readonly #player = el('input', { list: 'sheet-players', autocomplete: 'off', maxlength: 60 });
  readonly #players = el('datalist', { id: 'sheet-players' });
  readonly #date = dateInput(today());
  readonly #format = el(
    'select',
    {},
    ...Object.entries(words.formats).map(([format, label]) =>
      el('option', { value: format }, label),
    ),
  );
  readonly #steppers = VALUES.map((value) => stepper(value, () => orSay(this.#reckon())));
  readonly #steps = el('div', { class: 'steps' });
  readonly #score = el('p', { class: 'score', role: 'status' });
  readonly #fault = el('p', { class: 'message', role: 'alert' });
  readonly #submit = el('button', { class: 'main' }, words.add);
  readonly #cancel = button(words.cancel, () => this.#endCorrection(), { hidden: true });
  /** The entry being corrected, and what had been filled in before it. */
  #correcting: { entry: Entry; draft: Counted } | null = null;
  #isShown = false;
  #busy = false;
  /** Whose game was just kept. Their empty form is then more often a second tap than a score of 0. */
  #justKept: string | null = null;
  /** The day that the date was last set to by itself. */
  #today = this.#date.value;

  /** `onDay` is told the key of the day that a game goes to. */
  constructor(onDay: (key: string) => void) {
    this.#onDay = onDay;
    this.element = el(
      'form',
      { class: 'card entry', novalidate: true },
      this.#title,
      fields(
        field(words.player, this.#player),
        field(words.date, this.#date),
        field(words.format, this.#format),
        this.#players,
      ),
      el(
        'div',
        { class: 'steppers', 'data-repeats': true },
        ...this.#steppers.map(({ element }) => element),
      ),
      el(
        'div',
        { class: 'result' },
        this.#steps,
        this.#score,
        this.#fault,
        actions(this.#submit, this.#cancel),
      ),
    );
    this.element.addEventListener('pointerdown', () => this.followCalendar());
    this.#format.addEventListener('change', () => orSay(this.#reckon()));
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.#busy) return;
      this.followCalendar();
      this.#busy = true;
      orSay(this.#keep().finally(() => (this.#busy = false)));
    });
  }

  /** A date that the player has left alone is today's, however long the page has been open. */
  followCalendar(): void {
    if (this.#correcting) return;
    if (this.#date.value === this.#today) this.#date.value = today();
    this.#today = today();
  }

  show({ players, format, entries }: Overview): void {
    fill(this.#players, ...players.map((player) => el('option', { value: player })));
    // When an earlier game goes, the one that is being corrected moves up, and another takes its cell.
    const old = this.#correcting?.entry;
    const now = old && entries.items.find((entry) => isSameCell(entry, old));
    if (now && `${now.counts}` !== `${old.counts}`) this.#endCorrection();
    if (this.#isShown) return;
    this.#isShown = true;
    this.#format.value = format;
    orSay(this.#reckon());
  }

  correct(entry: Entry): void {
    this.#correcting = { entry, draft: this.#correcting?.draft ?? this.#game() };
    this.#fill({ ...entry, counts: entry.counts ?? [0, 0, 0, 0] });
    this.#title.focus();
  }

  /** Ends a correction if this player's games of this day move. */
  forget({ key, player }: Entry): void {
    const entry = this.#correcting?.entry;
    if (entry?.key === key && entry.player === player) this.#endCorrection();
  }

  #endCorrection(): void {
    const draft = this.#correcting?.draft;
    this.#correcting = null;
    if (draft) this.#fill(draft);
  }

  #game(): Counted {
    return {
      player: this.#player.value.trim(),
      date: this.#date.value,
      format: this.#format.value as Format,
      counts: this.#steppers.map(({ get }) => get() ?? 0),
    };
  }

  #fill({ player, date, format, counts }: Counted): void {
    this.#player.value = player;
    this.#date.value = date;
    this.#format.value = format;
    for (const [at, { set }] of this.#steppers.entries()) set(counts[at]);
    setText(this.#title, this.#correcting ? words.correcting : words.newGame);
    setText(this.#submit, this.#correcting ? words.save : words.add);
    this.#cancel.hidden = !this.#correcting;
    orSay(this.#reckon());
  }

  /** Shows the sum, or why there is none. The worker answers in order, so the last one stands. */
  async #reckon(): Promise<boolean> {
    const { counts, format } = this.#game();
    const typed = this.#steppers.every(({ get }) => get() !== null);
    const reckoning = await clerk.call((api) => api.reckon(counts, format));
    const { sum, discs, most, fits } = reckoning;
    const sound = typed && fits;
    fill(this.#steps, sound && steps(reckoning));
    setText(this.#score, sound ? words.scoreIs(sum.total) : '');
    setText(this.#fault, !typed ? words.badCount : fits ? '' : words.tooMany(discs, most, format));
    return sound;
  }

  #ask(control: HTMLElement, text: string): void {
    setText(this.#fault, text);
    control.focus();
  }

  #add(game: Counted): Promise<Changed | ChangeFault> {
    return book.change({ kind: 'add', game }, words.added(game.player), this.#onDay);
  }

  #correct(
    { key, player, round, number, score }: Entry,
    game: Counted,
  ): Promise<Changed | ChangeFault> {
    const change = { kind: 'correct', key, cell: { player, round, number }, game } as const;
    return book.change(change, words.correct(player, score), this.#onDay);
  }

  async #keep(): Promise<void> {
    const game = this.#game();
    const correcting = this.#correcting;
    if (!(await this.#reckon())) return;
    if (game.player === '') return this.#ask(this.#player, words.noPlayer);
    if (!this.#date.validity.valid) return this.#ask(this.#date, words.noDate);
    const isEmpty = game.counts.every((count) => count === 0);
    const isStray = isEmpty && !correcting && game.player === this.#justKept;
    this.#justKept = isStray ? null : game.player;
    if (isStray) return setText(this.#fault, words.noDiscs);
    const made = await (correcting ? this.#correct(correcting.entry, game) : this.#add(game));
    if (!made.ok) return setText(this.#fault, worded(words.refused, made));
    if (correcting) this.forget(correcting.entry);
    else if (!this.#correcting) this.#fill({ ...this.#game(), counts: [0, 0, 0, 0] });
    notify(correcting ? words.corrected : words.added(game.player), 'score-sheet');
  }
}
