// The player's choice of language. A change opens the page anew, around the same game.
import type { GameTypes } from '../../../worker/contract.ts';
import type { Host } from '../app/contract.ts';
import { el } from '../ui/dom.ts';
import { choice } from '../ui/fields.ts';
import { language, LANGUAGES, speak, type Language } from './language.ts';
import { setting, settingChanges } from '../storage/settings.ts';
import { words } from './words.ts';

/** Each in its own language, so that it is found by someone who cannot read the other. */
const NAMES: Record<Language, string> = { en: 'English', nl: 'Nederlands' };

const chosen = setting('language', [null, ...LANGUAGES]);

/** Fires `leave` on the page in the old language, `arrive` on the one in the new, and then `choose` if the settings were open. */
const reopening = new EventTarget();

export function applyLanguage(): void {
  speak(chosen.get());
  // Even the same language would have every element styled anew.
  if (document.documentElement.lang !== language()) document.documentElement.lang = language();
}

export function watchLanguage(reopen: () => Promise<void>): void {
  settingChanges.addEventListener('change', async () => {
    const before = language();
    applyLanguage();
    if (language() === before) return;
    const wasChoosing = document.querySelector('.row.language');
    reopening.dispatchEvent(new Event('leave'));
    await reopen();
    reopening.dispatchEvent(new Event('arrive'));
    if (!wasChoosing) return;
    reopening.dispatchEvent(new Event('choose'));
    document.querySelector<HTMLElement>('.row.language select')?.focus();
  });
}

/** The settings stay open over a change of language: `show` opens them on the new page. */
export function keepSettingsAcrossLanguages(show: () => void, signal: AbortSignal): void {
  reopening.addEventListener('choose', show, { signal });
}

/** Takes a view's game in play, saved or not, into the new language, where it is still paused. */
export function keepGameAcrossLanguages<G extends GameTypes>(root: Element, host: Host<G>): void {
  const { signal } = host;
  const pauseAgain = (): void => {
    if (root.classList.contains('playing') && !host.pause.on) host.showPauseCard();
  };
  reopening.addEventListener('leave', () => host.switchView(host.route), { signal });
  reopening.addEventListener('arrive', pauseAgain, { signal });
}

export function languageRow(): HTMLElement {
  const names = LANGUAGES.map((each) => [each, NAMES[each]] as const);
  const field = choice(words.language, names, language(), chosen.set);
  for (const [index, each] of LANGUAGES.entries()) field.options[index].lang = each;
  return el('label', { class: 'row language' }, el('strong', {}, words.language), field);
}
