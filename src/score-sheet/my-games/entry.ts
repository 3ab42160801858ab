// The game that is being entered.
import { signal } from '@preact/signals';
import type { Game } from '../../../worker/score-sheet/my-games/game.ts';
import { today } from '../../shell/ui/calendar.ts';
import { gameOf, NO_SCORE, type Draft } from './draft.ts';
import type { MyGames } from './my-games.ts';
import { words } from './words.ts';

export class Entry {
  readonly #games: MyGames;
  readonly #today = signal(today());
  /** What is left alone follows the calendar, and the player's last game. */
  readonly #filledIn = signal<Partial<Draft>>({});
  #isBusy = false;
  readonly problem = signal('');

  constructor(games: MyGames) {
    this.#games = games;
  }

  followCalendar(): void {
    this.#today.value = today();
  }

  draftFor(player: string): Draft {
    const last = this.#games.of(player).at(-1);
    return {
      date: this.#today.value,
      format: last?.format ?? 'classic',
      isTotal: last?.counts === null,
      ...NO_SCORE,
      ...this.#filledIn.value,
    };
  }

  /** All that shows is then fixed, so that it stays when another player's chip is tapped. */
  change(player: string, change: Partial<Draft>): void {
    const { date, ...rest } = { ...this.draftFor(player), ...change };
    this.#filledIn.value = date === this.#today.value ? rest : { ...rest, date };
    this.problem.value = '';
  }

  /** Gives the game once it is stored. If it is not, `problem` says why, and what was filled in stays. */
  async add(player: string): Promise<Game | null> {
    if (this.#isBusy) return null;
    this.followCalendar();
    const draft = this.draftFor(player);
    const game = gameOf(draft, this.#today.value);
    if (typeof game === 'string') return this.#refuse(game);
    // Empty steppers are more often a second tap than a game of 0.
    if (!draft.isTotal && game.score === 0 && this.problem.value !== words.noDiscs)
      return this.#refuse(words.noDiscs);
    this.#isBusy = true;
    const outcome = await this.#games.add(player, game).finally(() => (this.#isBusy = false));
    if (outcome !== 'stored') return this.#refuse(words.failed[outcome]);
    this.change(player, { ...draft, ...NO_SCORE });
    return game;
  }

  #refuse(why: string): null {
    this.problem.value = why;
    return null;
  }
}
