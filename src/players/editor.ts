// The cards on which a player is added, changed, merged or taken off the list.
import { playerKey } from '../../worker/players.ts';
import { AIDS } from '../../worker/sjoel/conditions.ts';
import { inColourOf } from '../results/chips.ts';
import { conditionWords } from '../results/conditions.ts';
import { enrol, freeColour, LONGEST_NAME, MOST_PLAYERS } from '../results/enrol.ts';
import { readHistory } from '../results/history.ts';
import {
  amendPlayer,
  changeRoster,
  COLOUR_NAMES,
  isSameName,
  pickPlayer,
  playerNamed,
  players,
  type Player,
} from '../results/roster.ts';
import { actions, openSheet } from '../shell/cards/card.ts';
import { ask } from '../shell/cards/question.ts';
import { ifReadable } from '../shell/storage/device-store.ts';
import { button, el, setText } from '../shell/ui/dom.ts';
import { choice, labelled } from '../shell/ui/fields.ts';
import { notify } from '../shell/ui/notices.ts';
import { rivalriesOf } from './figures.ts';
import { rename } from './rename.ts';
import { words } from './words.ts';

export interface Desk {
  signal: AbortSignal;
  /** Shows the page anew, at this player. */
  show(name: string): void;
}

function askFirst(
  title: string,
  text: string,
  yes: string,
  onYes: () => void,
  { signal }: Desk,
): void {
  ask({ title, text, yes, no: words.cancel }, onYes, signal);
}

async function renamed(from: string, to: string): Promise<boolean> {
  const isDone = await rename(from, to).catch(() => false);
  if (!isDone) notify(words.notRenamed);
  return isDone;
}

function swatches(draft: Player): HTMLElement {
  const inputs = COLOUR_NAMES.map((colour) => {
    const checked = colour === draft.colour;
    const input = el('input', {
      type: 'radio',
      name: 'colour',
      checked,
      'aria-label': words.colours[colour],
    });
    input.addEventListener('change', () => (draft.colour = colour));
    return inColourOf({ colour }, input);
  });
  return el('fieldset', { class: 'swatches' }, el('legend', {}, words.colour), ...inputs);
}

function whyNotName(name: string, player?: Player): string | null {
  if (!playerKey(name)) return words.noName;
  const other = playerNamed(name);
  return other && !(player && isSameName(player.name, name)) ? words.taken(other.name) : null;
}

/** Without a player, it adds one. */
export function showEditor(player: Player | undefined, desk: Desk): void {
  if (!player && players().length >= MOST_PLAYERS) return notify(words.full(MOST_PLAYERS));
  const draft: Player = { name: '', colour: freeColour(players()), aid: 'free', ...player };
  const field = el('input', {
    value: draft.name,
    maxlength: LONGEST_NAME,
    autocomplete: 'off',
    autofocus: !player,
  });
  const problem = el('p', { class: 'message', role: 'alert', hidden: true });
  const aids = AIDS.map((aid) => [aid, conditionWords.aids[aid]] as const);

  async function save(): Promise<void> {
    const name = field.value.trim();
    const why = whyNotName(name, player);
    problem.hidden = !why;
    if (why) return setText(problem, why);
    card.close();
    if (player && name !== player.name && !(await renamed(player.name, name))) return;
    if (!player) await enrol(name, draft.aid).then(() => pickPlayer(name));
    await amendPlayer(name, { ...draft, name });
    desk.show(name);
  }

  field.addEventListener('input', () => (problem.hidden = true));
  field.addEventListener(
    'keyup',
    ({ key }) => key === 'Enter' && field.value !== draft.name && save(),
  );
  const card = openSheet(
    {
      title: player ? words.changeOf(player.name) : words.add,
      kind: 'editor',
      signal: desk.signal,
    },
    labelled(words.name, field),
    labelled(
      words.aid,
      choice(words.aid, aids, draft.aid, (aid) => (draft.aid = aid)),
    ),
    swatches(draft),
  );
  card.dialog.append(problem, actions(button(words.save, save, { class: 'main' })));
}

/** `from` is empty for the games that were played under no name. */
export function showMerger(from: string, desk: Desk): void {
  const shown = from || words.unnamed;
  const merge = async (into: string): Promise<void> => {
    card.close();
    const rivals = rivalriesOf((await ifReadable(readHistory()))?.games ?? [], from);
    const haveMet = rivals.some(({ rival }) => isSameName(rival.player, into));
    const go = async (): Promise<void> => {
      if (await renamed(from, into)) desk.show(into);
    };
    askFirst(
      words.mergeQuestion(shown, into),
      [haveMet && words.haveMet, words.mergeWarning(shown, into)].filter(Boolean).join(' '),
      words.mergeYes,
      go,
      desk,
    );
  };
  const others = players().filter(({ name }) => !isSameName(name, from));
  const card = openSheet(
    { title: words.merge, kind: 'merger', signal: desk.signal },
    el('p', {}, words.mergeWith(shown)),
    el(
      'div',
      { class: 'chips' },
      ...others.map((other) =>
        inColourOf(
          other,
          button(other.name, () => merge(other.name), { class: 'chip' }),
        ),
      ),
    ),
  );
}

export function askToRemove(name: string, desk: Desk): void {
  const remove = async (): Promise<void> => {
    await changeRoster((old) => ({
      ...old,
      players: old.players.filter((each) => !isSameName(each.name, name)),
    }));
    desk.show('');
  };
  askFirst(words.removeQuestion(name), words.removeWarning, words.remove, remove, desk);
}
