// The player's choice of language. A change opens the page anew, around the same game.
import type { GameTypes } from '../../../worker/contract.ts';
import type { Host } from '../app/contract.ts';
import { language, LANGUAGES, speak } from './language.ts';
import { setting, watchSettings } from '../storage/settings.ts';

export const chosenLanguage = setting('language', [null, ...LANGUAGES]);

/** Fires `leave` on the page in the old language, and `arrive` on the one in the new. */
const reopening = new EventTarget();
let showSettings: (() => Promise<void>) | undefined;

export function applyLanguage(): void {
  speak(chosenLanguage.get());
  // Even the same language would have every element styled anew.
  if (document.documentElement.lang !== language()) document.documentElement.lang = language();
}

export function watchLanguage(reopen: () => Promise<void>): void {
  watchSettings(async () => {
    const before = language();
    applyLanguage();
    if (language() === before) return;
    const wasChoosing = document.querySelector('.row.language');
    reopening.dispatchEvent(new Event('leave'));
    await reopen();
    reopening.dispatchEvent(new Event('arrive'));
    if (!wasChoosing) return;
    await showSettings?.();
    document.querySelector<HTMLElement>('.row.language select')?.focus();
  });
}

/** The settings stay open over a change of language: `show` opens them on the new page. */
export function keepSettingsAcrossLanguages(show: () => Promise<void>): void {
  showSettings = show;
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
