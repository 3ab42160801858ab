// The cards that open over My games.
import { signal as signalOf } from '@preact/signals';
import { discsOf } from '../../../worker/score-sheet/formats.ts';
import type { Game } from '../../../worker/score-sheet/my-games/game.ts';
import { bestWith } from '../../../worker/sjoel/score.ts';
import { players } from '../../results/device.ts';
import { ask } from '../../shell/cards/question.tsx';
import { showCard, showSheet } from '../../shell/cards/show.tsx';
import { today } from '../../shell/ui/calendar.ts';
import { Button, Choice, Message } from '../../shell/ui/controls.tsx';
import { celebrate } from '../../shell/ui/fanfare.tsx';
import { notify } from '../../shell/ui/notices.tsx';
import { draftOf, gameOf, targetFrom } from './draft.ts';
import { GameFields } from './fields.tsx';
import type { MyGame, MyGames, Outcome } from './my-games.ts';
import styles from './my-games.module.css';
import { words } from './words.ts';

export interface View {
  games: MyGames;
  signal: AbortSignal;
}

export const say = (text: string): void => notify(text, 'my-games');

const tell = (outcome: Outcome, done: string): void =>
  say(outcome === 'stored' ? done : words.failed[outcome]);

export const nameOf = (player: string): string => players.get(player)?.name ?? words.unnamed;

export function showCorrection(old: MyGame, { games, signal }: View): void {
  const owner = players.idOf(old.player);
  const [draft, player, problem] = [signalOf(draftOf(old)), signalOf(owner), signalOf('')];
  const everyone = [...new Set([owner, ...players.listed.map(({ id }) => id)])];

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const game = gameOf(draft.value, old.date > today() ? old.date : today());
    if (typeof game === 'string') return void (problem.value = game);
    const outcome = await games.correct(old.id, player.value, game);
    if (outcome === 'notStored') return void (problem.value = words.failed.notStored);
    card.close();
    tell(outcome, words.corrected);
  }

  const card = showSheet({ title: words.correcting, kind: 'score-sheet form', signal }, () => (
    <form class={styles.stack} noValidate onSubmit={save}>
      {everyone.length > 1 && (
        <Choice
          label={words.player}
          options={everyone.map((id) => [id, nameOf(id)] as const)}
          value={player.value}
          onChoose={(id) => (player.value = id)}
        />
      )}
      <GameFields
        draft={draft.value}
        problem={problem.value}
        onChange={(change) => ([draft.value, problem.value] = [{ ...draft.value, ...change }, ''])}
      >
        <button class="main">{words.saveCorrection}</button>
      </GameFields>
    </form>
  ));
}

export function askToRemove(game: MyGame, { games, signal }: View, onYes: () => void): void {
  const text = words.removeWhich(game.score, game.date);
  async function remove(): Promise<void> {
    onYes();
    tell(await games.remove(game.id), words.removed);
  }
  ask({ title: words.removeQuestion, text, yes: words.remove, no: words.cancel }, remove, signal);
}

export function showTarget(player: string, discs: number, { games, signal }: View): void {
  const old = games.targetOf(player, discs);
  const [typed, problem] = [signalOf(old === null ? '' : words.hundredths(old)), signalOf('')];

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const target = targetFrom(typed.value, bestWith(discs));
    if (Number.isNaN(target)) return void (problem.value = words.badTarget(bestWith(discs)));
    const outcome = await games.setTarget(player, discs, target);
    if (outcome === 'stored') card.close();
    else problem.value = words.failed[outcome];
  }

  const card = showSheet({ title: words.target, kind: 'score-sheet', signal }, () => (
    <form class={styles.stack} noValidate onSubmit={save}>
      <label class="field">
        <span>{words.targetField(discs)}</span>
        <input
          autofocus
          inputMode="decimal"
          autocomplete="off"
          value={typed.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) =>
            ([typed.value, problem.value] = [currentTarget.value, ''])
          }
        />
      </label>
      <p class="aside">{words.noTargetHow}</p>
      <Message text={problem.value} />
      <button class="main">{words.save}</button>
    </form>
  ));
}

/** `count` is how many the player has now. */
export function showPerfect(player: string, game: Game, count: number, { signal }: View): void {
  const best = bestWith(discsOf(game.format));
  const title = words.perfect(players.get(player)?.name);
  const { dialog } = showCard(
    { title, kind: 'perfect-game', signal, dismissible: true },
    (card) => (
      <>
        <div class={`rosette perfect ${styles.rosette}`}>
          <b>{game.score}</b>
        </div>
        <p>{words.perfectCount(count, best, game.score - best)}</p>
        <Button main onClick={card.close}>
          {words.onward}
        </Button>
      </>
    ),
  );
  celebrate('perfect', dialog);
}
