// The cards on which a player is added, changed, merged or taken off the list.
import { isName } from '../../worker/players.ts';
import { AIDS } from '../../worker/sjoel/conditions.ts';
import { leaf } from '../history/parts.ts';
import { inColourOf } from '../results/chips.ts';
import { conditionWords } from '../results/conditions.ts';
import { players } from '../results/device.ts';
import { LONGEST_NAME, MOST_PLAYERS } from '../results/players.ts';
import { COLOUR_NAMES, freeColour, type Player } from '../results/roster.ts';
import { actions, openSheet } from '../shell/cards/card.ts';
import { ask } from '../shell/cards/question.ts';
import { button, el, setText } from '../shell/ui/dom.ts';
import { choice, labelled } from '../shell/ui/fields.ts';
import { notify } from '../shell/ui/notices.ts';
import { words } from './words.ts';

export interface View {
  signal: AbortSignal;
  /** Shows the page anew, at this player. */
  show(id: string): void;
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
  if (!isName(name)) return words.noName;
  const other = players.called(name);
  return other && other.id !== player?.id ? words.taken(other.name) : null;
}

/** Without a player, it adds one. */
export function showEditor(player: Player | undefined, view: View): void {
  if (!player && players.listed.length >= MOST_PLAYERS) return notify(words.full(MOST_PLAYERS));
  const draft: Player = {
    id: '',
    name: '',
    colour: freeColour(players.listed),
    aid: 'free',
    ...player,
  };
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
    const id = (player ?? players.add(name, draft.aid))?.id;
    if (id === undefined) return notify(words.full(MOST_PLAYERS));
    if (!player) void players.pick(id);
    await players.amend(id, { name, colour: draft.colour, aid: draft.aid });
    view.show(id);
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
      signal: view.signal,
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

export function showMerger(from: string, view: View): void {
  const shown = players.get(from)?.name ?? words.unnamed;
  const merge = (into: Player): void => {
    card.close();
    const go = async (): Promise<void> => {
      await players.merge(from, into.id);
      view.show(into.id);
    };
    const [title, text] = [
      words.mergeQuestion(shown, into.name),
      words.mergeWarning(shown, into.name),
    ];
    ask({ title, text, yes: words.mergeYes, no: words.cancel }, go, view.signal);
  };
  const others = players.listed.filter(({ id }) => id !== from);
  const card = openSheet(
    { title: words.merge, kind: 'merger', signal: view.signal },
    el('p', {}, words.mergeWith(shown)),
    el(
      'div',
      { class: 'chips' },
      ...others.map((other) =>
        inColourOf(
          other,
          button(other.name, () => merge(other), { class: 'chip' }),
        ),
      ),
    ),
  );
}

export function askToRemove(id: string, view: View): void {
  const remove = async (): Promise<void> => {
    await players.remove(id);
    view.show('');
  };
  const title = words.removeQuestion(players.who(id).name);
  ask(
    { title, text: words.removeWarning, yes: words.remove, no: words.cancel },
    remove,
    view.signal,
  );
}

/** Those who were merged into a player, each with the way to undo that. */
export function mergedCard(id: string, view: View): HTMLElement | false {
  // Play under no name on another device comes along with this device's.
  const merged = players.mergedInto(id).filter(({ name, changed }) => name || changed);
  const item = ({ id: own, name, isNamesake }: Player): HTMLElement => {
    const shown = name || words.unnamed;
    const separate = async (): Promise<void> => {
      await players.separate(own);
      view.show(players.idOf(own));
    };
    return el(
      'li',
      {},
      el('span', {}, isNamesake ? words.fromBackup(shown) : shown),
      button(words.separate, separate, { 'aria-label': words.separateOf(shown) }),
    );
  };
  return (
    id !== players.unnamed &&
    merged.length > 0 &&
    leaf(
      'merged',
      words.merged,
      el('p', { class: 'aside' }, words.aboutMerged),
      el('ul', {}, ...merged.map(item)),
    )
  );
}
