// A replay has the same address as a shared game, and only this window knows which are its own.
let own: string | null = null;

export function replayOwn(view: string, link: string): void {
  own = link;
  location.hash = `#/${view}/${link}`;
}

export const isOwnReplay = (): boolean => own !== null && location.hash.endsWith(`/${own}`);
