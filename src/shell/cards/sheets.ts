import type { GameTypes } from '../../../worker/contract.ts';
import type { Game, Switch } from '../app/contract.ts';
import { button, el } from '../ui/dom.ts';
import { leftHanded } from '../ui/handedness.ts';
import { keepSettingsAcrossLanguages, languageRow } from '../language/language-choice.ts';
import type { Play } from '../play/play.ts';
import { soundOn } from '../ui/studio.ts';
import { words } from '../language/words.ts';
import { openSheet } from './card.ts';
import { showFailureCard } from './failure.ts';

export function switchRow({ label, hint, get, set }: Switch): HTMLElement {
  const input = el('input', { type: 'checkbox', role: 'switch', checked: get() });
  input.addEventListener('change', () => set(input.checked));
  const text = el('span', {}, el('strong', {}, label), ' ', el('small', {}, hint));
  return el('label', { class: 'row' }, text, input);
}

/** The buttons for "how to play" and the config sheet, which the title and pause cards share. */
export function sheetButtons<G extends GameTypes>(
  game: Game<G>,
  play: Play<G> | null,
  signal: AbortSignal,
): Node[] {
  const showHelp = async (): Promise<void> => {
    const closed = new AbortController();
    const onClose = (): void => closed.abort();
    const body = await game.help(closed.signal);
    // A second tap may have come while it was loading.
    if (document.querySelector('.help')) return onClose();
    openSheet({ title: words.howToPlay, kind: 'help', signal, onClose }, ...body);
  };
  const showSettings = (): void => {
    const sound = { label: words.sound, hint: words.soundHint, ...soundOn };
    const hand = { label: words.leftHanded, hint: words.leftHandedHint, ...leftHanded };
    const backup = button(words.backup, () => (location.hash = '#/backup'));
    const rows = [sound, ...game.switches(play), hand].map(switchRow);
    openSheet(
      { title: words.settings, kind: 'settings', signal },
      game.choices?.(play),
      ...rows,
      languageRow(),
      backup,
    );
  };
  keepSettingsAcrossLanguages(showSettings, signal);
  return [
    button(words.howToPlay, () =>
      showHelp().catch((error: unknown) => showFailureCard(error, signal)),
    ),
    button(words.settings, showSettings),
  ];
}
