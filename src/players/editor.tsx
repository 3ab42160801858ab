// The cards on which a player is added, changed, merged or taken off the list.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isName } from '../../worker/players.ts';
import { AIDS, type Aid } from '../../worker/sjoel/conditions.ts';
import { Section } from '../history/parts.tsx';
import { colourOf } from '../results/chips.tsx';
import { conditionWords } from '../results/conditions.ts';
import { players } from '../results/device.ts';
import { NewPlayer } from '../results/new-player.tsx';
import { LONGEST_NAME, MOST_PLAYERS } from '../results/players.ts';
import { COLOUR_NAMES, type Player } from '../results/roster.ts';
import { ask } from '../shell/cards/question.tsx';
import { showSheet } from '../shell/cards/show.tsx';
import { Button, Choice, Message } from '../shell/ui/controls.tsx';
import { notify } from '../shell/ui/notices.tsx';
import { words } from './words.ts';

export interface View {
  signal: AbortSignal;
  /** Says that a change is being stored, and then shows the page anew, at this player. */
  showAfter(change: Promise<unknown>, id: string): void;
}

function whyNotName(name: string, player: Player): string {
  if (!isName(name)) return words.noName;
  const other = players.called(name);
  return other && other.id !== player.id ? words.taken(other.name) : '';
}

export function showNewPlayer(view: View): void {
  if (players.listed.length >= MOST_PLAYERS) return notify(words.full(MOST_PLAYERS));
  const typed = signal('');
  function add(name: string, aid: Aid): void {
    card.close();
    const id = players.add(name, aid)?.id;
    if (id === undefined) return notify(words.full(MOST_PLAYERS));
    view.showAfter(players.pick(id), id);
  }
  const card = showSheet({ title: words.add, kind: 'editor', signal: view.signal }, () => (
    <NewPlayer typed={typed} onAdd={add} autofocus />
  ));
}

export function showEditor(player: Player, view: View): void {
  const [typed, colour, aid] = [signal(player.name), signal(player.colour), signal(player.aid)];
  const problem = signal('');

  function save(): void {
    const name = typed.value.trim();
    problem.value = whyNotName(name, player);
    if (problem.value) return;
    card.close();
    const { id } = player;
    view.showAfter(players.amend(id, { name, colour: colour.value, aid: aid.value }), id);
  }

  const title = words.changeOf(player.name);
  const card = showSheet(
    { title, kind: 'editor', signal: view.signal },
    () => (
      <>
        <label class="field">
          <span>{words.name}</span>
          <input
            value={typed.value}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            onInput={({ currentTarget }) =>
              ([typed.value, problem.value] = [currentTarget.value, ''])
            }
            onKeyUp={({ key }) => key === 'Enter' && typed.value !== player.name && save()}
          />
        </label>
        <Choice
          label={words.aid}
          options={AIDS.map((each) => [each, conditionWords.aids[each]] as const)}
          value={aid.value}
          onChoose={(each) => (aid.value = each)}
        />
        <fieldset class="swatches">
          <legend>{words.colour}</legend>
          {COLOUR_NAMES.map((each) => (
            <input
              type="radio"
              name="colour"
              checked={each === colour.value}
              aria-label={words.colours[each]}
              style={colourOf({ colour: each })}
              onChange={() => (colour.value = each)}
            />
          ))}
        </fieldset>
      </>
    ),
    () => (
      <>
        <Message text={problem.value} />
        <div class="actions">
          <Button class="main" onClick={save}>
            {words.save}
          </Button>
        </div>
      </>
    ),
  );
}

export function showMerger(from: string, view: View): void {
  const shown = players.get(from)?.name ?? words.unnamed;
  function merge({ id, name }: Player): void {
    card.close();
    const [title, text] = [words.mergeQuestion(shown, name), words.mergeWarning(shown, name)];
    const go = (): void => view.showAfter(players.merge(from, id), id);
    ask({ title, text, yes: words.mergeYes, no: words.cancel }, go, view.signal);
  }
  const others = players.listed.filter(({ id }) => id !== from);
  const card = showSheet({ title: words.merge, kind: 'merger', signal: view.signal }, () => (
    <>
      <p>{words.mergeWith(shown)}</p>
      <div class="chips">
        {others.map((other) => (
          <Button class="chip" style={colourOf(other)} onClick={() => merge(other)}>
            {other.name}
          </Button>
        ))}
      </div>
    </>
  ));
}

export function askToRemove({ id, name }: Player, view: View): void {
  const [title, text] = [words.removeQuestion(name), words.removeWarning];
  const remove = (): void => view.showAfter(players.remove(id), '');
  ask({ title, text, yes: words.remove, no: words.cancel }, remove, view.signal);
}

/** Those who were merged into a player, each with the way to undo that. */
export function Merged({ id, view }: { id: string; view: View }): VNode | null {
  // Play under no name on another device comes along with this device's.
  const merged = players.mergedInto(id).filter(({ name, changed }) => name || changed);
  if (id === players.unnamed || merged.length === 0) return null;
  function item({ id: own, name, isNamesake }: Player): VNode {
    const shown = name || words.unnamed;
    const separate = (): void => view.showAfter(players.separate(own), own);
    return (
      <li key={own}>
        <span>{isNamesake ? words.fromBackup(shown) : shown}</span>
        <Button aria-label={words.separateOf(shown)} onClick={separate}>
          {words.separate}
        </Button>
      </li>
    );
  }
  return (
    <Section kind="merged" title={words.merged}>
      <p class="aside">{words.aboutMerged}</p>
      <ul>{merged.map(item)}</ul>
    </Section>
  );
}
