// My games: for someone alone at a real board.
import { computed, signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { discsOf } from '../../../worker/score-sheet/formats.ts';
import { byDiscs } from '../../../worker/score-sheet/my-games/figures.ts';
import { isPerfect } from '../../../worker/score-sheet/my-games/game.ts';
import { Section, showPage } from '../../history/parts.tsx';
import { showNewPlayer } from '../../players/editor.tsx';
import { colourOf } from '../../results/chips.tsx';
import { device, players } from '../../results/device.ts';
import type { Page } from '../../shell/app/contract.ts';
import { safekeepingNote } from '../../shell/cards/safekeeping.tsx';
import { askToPersist, ifReadable } from '../../shell/storage/device-store.ts';
import { watchDate } from '../../shell/ui/calendar.ts';
import { Button, WayBack } from '../../shell/ui/controls.tsx';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import '../score-sheet.css';
import { nameOf, say, showPerfect, showTarget } from './cards.tsx';
import { Entry } from './entry.ts';
import { GameFields } from './fields.tsx';
import { Costs, Form } from './figures.tsx';
import styles from './my-games.module.css';
import { MyGames } from './my-games.ts';
import { Sessions } from './sessions.tsx';
import { words } from './words.ts';

export const page: Page = async ({ listing, signal }) => {
  const games = new MyGames(device);
  const load = (): Promise<unknown> => Promise.all([players.load(), games.load()]);
  const [safekeeping] = await Promise.all([safekeepingNote(), load()]);
  const [view, entry, picked] = [{ games, signal }, new Entry(games), signalOf(players.current)];

  /** Another window may have merged or removed them. */
  const player = computed(() =>
    players.get(picked.value)?.isRemoved ? players.current : players.idOf(picked.value),
  );
  const own = computed(() => games.of(player.value));
  const draft = computed(() => entry.draftFor(player.value));
  const discs = computed(() => discsOf(draft.value.format));
  const alike = computed(() => byDiscs(own.value).get(discs.value) ?? []);

  function pick(id: string): void {
    picked.value = id;
    entry.problem.value = '';
    void players.pick(id);
  }

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const id = player.value;
    const game = await entry.add(id);
    if (!game) return;
    askToPersist();
    say(words.added(game.score, players.get(id)?.name));
    if (!isPerfect(game) || signal.aborted) return;
    const all = byDiscs(games.of(id).filter(isPerfect)).get(discsOf(game.format)) ?? [];
    showPerfect(id, game, all.length, view);
  }

  function Chips(): VNode {
    const { unnamed } = players;
    const hasUnnamed = player.value === unnamed || games.of(unnamed).length > 0;
    const ids = [...players.listed.map(({ id }) => id), ...(hasUnnamed ? [unnamed] : [])];
    return (
      <div class={`chips ${styles.chips}`} role="group" aria-label={words.player}>
        {ids.map((id) => (
          <Button
            key={id}
            class="chip"
            style={colourOf(players.get(id))}
            aria-pressed={id === player.value}
            onClick={() => pick(id)}
          >
            {nameOf(id)}
          </Button>
        ))}
        <Button
          onClick={() => showNewPlayer({ signal, showAfter: (_, id) => (picked.value = id) })}
        >
          {words.addPlayer}
        </Button>
      </div>
    );
  }

  const NewGame = (): VNode => (
    <form class="card" noValidate onSubmit={add} onPointerDown={() => entry.followCalendar()}>
      <h2>{words.newGame(players.get(player.value)?.name)}</h2>
      <GameFields
        draft={draft.value}
        problem={entry.problem.value}
        onChange={(change) => entry.change(player.value, change)}
      >
        <button class="main">{words.add}</button>
      </GameFields>
    </form>
  );

  function Figures(): VNode {
    const shown = { games: alike.value, discs: discs.value };
    const [target, hasGames] = [games.targetOf(player.value, shown.discs), shown.games.length > 0];
    return (
      <div class="pile" style={colourOf(players.get(player.value))}>
        <Section kind="" title={words.formWith(shown.discs)}>
          {hasGames ? <Form {...shown} target={target} /> : <p>{words.noGames(shown.discs)}</p>}
          {!hasGames && target !== null && <p>{words.targetLine(target)}</p>}
          <Button onClick={() => showTarget(player.value, shown.discs, view)}>
            {target === null ? words.setTarget : words.changeTarget}
          </Button>
        </Section>
        {hasGames && (
          <Section kind="" title={words.costs}>
            <Costs {...shown} />
          </Section>
        )}
      </div>
    );
  }

  const Content = (): VNode => (
    <>
      <header class="page-header">
        <WayBack home="#/score-sheet" label={words.back} />
        <h1 class={styles.title}>{listing.title}</h1>
        <Chips />
      </header>
      {games.hasNewer.value && (
        <p class="card warning" role="alert">
          {words.hasNewer}
        </p>
      )}
      <div class="leaves">
        <div class="pile">
          <NewGame />
          {own.value.length > 0 && <Sessions key={player.value} own={own.value} view={view} />}
        </div>
        <Figures />
      </div>
      {own.value.length > 0 && safekeeping}
    </>
  );

  showPage('score-sheet', <Content />, signal);
  if (signal.aborted) return;
  keepAwake(signal);
  watchDate(() => entry.followCalendar(), signal);
  // Another window may have added games.
  addEventListener('focus', () => ifReadable(load()), { signal });
};
