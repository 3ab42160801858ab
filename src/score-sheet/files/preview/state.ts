// All that the preview shows, and each thing that can be done on it.
import { batch, computed, signal } from '@preact/signals';
import type { Question } from '../../../../worker/score-sheet/files/account.ts';
import type { Role } from '../../../../worker/score-sheet/files/headings.ts';
import type { JoinedQuestion } from '../../../../worker/score-sheet/files/joined-questions.ts';
import type { Answers, Preview } from '../../../../worker/score-sheet/files/preview.ts';
import type { SheetPage } from '../../../../worker/score-sheet/files/sheet-page.ts';
import { idsOfRow, rowId, type RowRole } from '../../../../worker/score-sheet/files/terms.ts';
import { fault } from '../../../../worker/contract.ts';
import { during, type Tell } from '../../../../worker/progress.ts';
import { worded } from '../../../../worker/wording.ts';
import { queue } from '../../../shell/storage/queue.ts';
import { askToPersist } from '../../../shell/storage/device-store.ts';
import { today } from '../../../shell/ui/calendar.ts';
import { notify } from '../../../shell/ui/notices.tsx';
import { events } from '../../device.ts';
import { routeOf } from '../../routes.ts';
import { fromWorker, sheetWorker } from '../../sheet-worker.ts';
import { words } from '../../words.ts';
import { fileWords as text } from '../words.ts';

/** A cell. All three count from 0. */
export interface Cursor {
  sheet: number;
  row: number;
  column: number;
}

/** The reader's own limit, checked here so that a larger file is never loaded. */
const MOST_BYTES = 10 * 1024 * 1024;

export class PreviewState {
  readonly answers = signal<Answers>({ today: today() });
  readonly preview = signal<Preview | null>(null);
  /** Why the file cannot be shown at all. */
  readonly refusal = signal('');
  readonly page = signal<SheetPage | null>(null);
  /** The cell that the page was last turned to. */
  readonly target = signal<Cursor & { isMarked?: boolean; takesFocus?: boolean }>({
    sheet: 0,
    row: 0,
    column: 0,
  });
  /** Which of the questions is shown. */
  readonly nth = signal(0);
  readonly problem = signal('');
  readonly isAdding = signal(false);
  /** How far the work in hand is, once it has told. */
  readonly share = signal<number | undefined>(undefined);
  readonly #waits = signal(0);
  readonly isBusy = computed(() => this.#waits.value > 0);
  readonly question = computed<JoinedQuestion | undefined>(() =>
    this.answers.value.leavesOut ? undefined : this.preview.value?.questions.items[this.nth.value],
  );
  readonly openNames = computed(() => {
    const { people = {} } = this.answers.value;
    return this.preview.value?.names.filter(({ name }) => !Object.hasOwn(people, name)) ?? [];
  });
  readonly #inTurn = queue();
  #bytes = new Uint8Array();

  /** A report comes by its own channel, so it can come after the work has ended. */
  async #showingShare<Result>(work: (tell: Tell) => Promise<Result>): Promise<Result> {
    let isOver = false;
    try {
      return await work((share) => isOver || (this.share.value = share));
    } finally {
      isOver = true;
      this.share.value = undefined;
    }
  }

  #work<Result>(work: (tell: Tell) => Promise<Result>): Promise<Result | undefined> {
    this.#waits.value++;
    return this.#inTurn(() => this.#showingShare(work))
      .catch(() => void ((this.preview.value ? this.problem : this.refusal).value = words.failed))
      .finally(() => this.#waits.value--);
  }

  async #pageAt(at: Cursor, answers: Answers): Promise<SheetPage | null> {
    const page = await sheetWorker.call(async (api) => api.sheetPage(this.#bytes, answers, at));
    return 'code' in page ? null : page;
  }

  async #read(answers: Answers, goesToQuestion: boolean, tell: Tell): Promise<void> {
    const told = fromWorker(during(0, 0.95, tell));
    const preview = await sheetWorker.call(async (api) =>
      api.preview(events.stored.peek(), this.#bytes, answers, Date.now(), told),
    );
    if (!preview.ok) return void (this.refusal.value = worded(text.refusals, preview));
    const nth = Math.max(Math.min(this.nth.value, preview.questions.items.length - 1), 0);
    const question = goesToQuestion && preview.questions.items[nth];
    const firstOn = {
      sheet: Math.max(
        preview.sheets.findIndex(({ isOn }) => isOn),
        0,
      ),
      row: 0,
      column: 0,
    };
    const target =
      (question && { ...question, isMarked: true }) ||
      (this.preview.value ? this.target.value : firstOn);
    const page = await this.#pageAt(target, answers);
    batch(() => {
      this.preview.value = preview;
      this.nth.value = nth;
      this.target.value = target;
      this.page.value = page;
    });
  }

  async open(file: Blob): Promise<void> {
    if (file.size > MOST_BYTES)
      return void (this.refusal.value = worded(text.refusals, fault('tooLarge')));
    await this.#work(async (tell) => {
      const buffer = await file.arrayBuffer().catch(() => null);
      if (!buffer) return void (this.refusal.value = text.unopened);
      this.#bytes = new Uint8Array(buffer);
      await events.load();
      await this.#read(this.answers.value, true, tell);
    });
  }

  /** Lets the worker forget the file. */
  close(): void {
    void this.#work(() => sheetWorker.call(async (api) => api.closeFile()));
  }

  answer(more: Partial<Answers>, goesToQuestion = false): void {
    // What was to be left out has been seen. Another reading can bring new questions.
    const isNewReading = [
      'columns',
      'games',
      'rows',
      'cells',
      'meant',
      'sheets',
      'format',
      'order',
    ].some((key) => key in more);
    const answers = { ...this.answers.value, ...(isNewReading && { leavesOut: false }), ...more };
    this.answers.value = answers;
    this.problem.value = '';
    // Of many quick answers, only the last is worth a reading.
    void this.#work(
      async (tell) => answers === this.answers.value && this.#read(answers, goesToQuestion, tell),
    );
  }

  tellGames(columnId: string, games: number, goesOn = false): void {
    this.answer({ games: { ...this.answers.value.games, [columnId]: games } }, goesOn);
  }

  /** No role leaves it to the reader again. */
  tell(
    places: Pick<Question, 'sheet' | 'row' | 'columnId' | 'strip'>[],
    role?: Role | RowRole,
    goesOn = false,
  ): void {
    const [columns, rows] = [{ ...this.answers.value.columns }, { ...this.answers.value.rows }];
    for (const { sheet, row, columnId, strip } of places) {
      // A word for a whole row replaces those for its parts.
      if (!columnId && strip === undefined)
        for (const id of idsOfRow(rows, sheet, row)) delete rows[id];
      const [told, id]: [Record<string, string>, string] = columnId
        ? [columns, columnId]
        : [rows, rowId(sheet, row, strip)];
      if (role) told[id] = role;
      else delete told[id];
    }
    this.answer({ columns, rows }, goesOn);
  }

  /** Turns to the page with a cell. */
  show(target: Cursor, takesFocus = false): void {
    void this.#work(async () => {
      const page = await this.#pageAt(target, this.answers.value);
      batch(() => {
        this.page.value = page;
        this.target.value = { ...target, isMarked: 'why' in target, takesFocus };
      });
    });
  }

  showQuestion(nth: number): void {
    const question = this.preview.value?.questions.items[nth];
    if (!question) return;
    this.nth.value = nth;
    this.show(question);
  }

  /** Gives whether the preview is done with. */
  async add(): Promise<boolean | undefined> {
    if (this.isAdding.value) return false;
    this.isAdding.value = true;
    const say = (why: string): undefined => void (this.problem.value = why);
    return this.#work(async (tell) => {
      const [preview, answers] = [this.preview.value, this.answers.value];
      if (!preview) return true;
      if (this.question.value) return say(worded(text.refusals, fault('unanswered')));
      if (this.openNames.value.length > 0)
        return say(words.answerAll(this.openNames.value[0].name));
      if (!preview.isChange) return true;
      if (preview.evenings.some(({ date }) => !date)) return say(words.noDate);
      askToPersist();
      // The rest of the bar is for storing the games, and showing them.
      const told = (): Tell => fromWorker(during(0, 0.7, tell));
      const made = await events.apply(
        (stored) =>
          sheetWorker.call(async (api) =>
            api.import(stored, this.#bytes, answers, Date.now(), told()),
          ),
        text.import,
      );
      // Another window has brought a member whom a name is close to.
      if (!made.ok && made.code === 'unanswered') await this.#read(answers, true, tell);
      if (!made.ok) return say(worded({ ...text.refusals, ...words.refused }, made));
      const count = preview.added + preview.replaced.count;
      notify(count > 0 ? text.imported(words.games(count)) : text.updated, 'score-sheet');
      if (preview.events.count === 1 && preview.events.items[0].name)
        location.hash = routeOf(made.key);
      return true;
    }).finally(() => (this.isAdding.value = false));
  }
}
