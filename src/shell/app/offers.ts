// What the browser has to offer: an install or an update. Each is what takes it, or null.
import { signal } from '@preact/signals';

type Take = (() => void) | null;

export const offers = { install: signal<Take>(null), update: signal<Take>(null) };

export function watchForInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offers.install.value = () => {
      offers.install.value = null;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  addEventListener('appinstalled', () => (offers.install.value = null));
}

/** iOS says so in a way of its own. */
export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches ||
  (navigator as { standalone?: boolean }).standalone === true;

/** iOS has no install prompt. An iPad says that it is a Mac, but a Mac has no touch screen. */
export function needsInstallHint(): boolean {
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return apple && !isInstalled();
}
