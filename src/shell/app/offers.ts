// What the browser has to offer: an install or an update. Only a title card shows them.

export type Offer = 'install' | 'update';

class Offers extends EventTarget {
  readonly open = new Map<Offer, () => void>();

  set(offer: Offer, take: (() => void) | null): void {
    if (take) this.open.set(offer, take);
    else this.open.delete(offer);
    this.dispatchEvent(new Event('change'));
  }
}

export const offers = new Offers();

export function watchForInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offers.set('install', () => {
      offers.set('install', null);
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    });
  });
  addEventListener('appinstalled', () => offers.set('install', null));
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
