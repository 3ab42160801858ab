// The browser's Back closes what was opened last: a card, or a game in play. Each gets an entry in
// the history. One that closes by other means leaves its entry, which Back later steps over, because
// taking it away is not instant and could cross the player's next step.

interface Entry {
  /** Rises along the history. */
  index: number;
  /** The index at which this page was opened. */
  base: number;
  /** The route of the game that was open last. */
  home: string;
}

let here: Entry = { index: -1, base: -1, home: '' };
let address = '';
let opened: { index: number; close(): void }[] = [];

const entry = (): Entry | null => (typeof history.state?.index === 'number' ? history.state : null);

/** Changes the address of the page that is open, and opens no other. */
export function rewriteAddress(hash: string): void {
  history.replaceState(here, '', hash);
  address = location.hash;
}

/** Takes note of a newly opened page, and gives the route of its game, or else of the one before. */
export function arrive(hash: string, game: string | null): string {
  const { index = here.index + 1, home = here.home } = entry() ?? {};
  here = { index, base: index, home: game ?? home };
  rewriteAddress(hash);
  return here.home;
}

/** Until the function that it gives is called, Back calls `close`. */
export function catchBack(close: () => void): () => void {
  if (here.index <= (opened.at(-1)?.index ?? here.base)) {
    here = { ...here, index: here.index + 1 };
    history.pushState(here, '');
  }
  const own = { index: here.index, close };
  opened.push(own);
  return () => void (opened = opened.filter((each) => each !== own));
}

function onStep(): void {
  const reached = entry();
  if (!reached || (reached.base !== here.base && location.hash !== address)) return;
  const isBack = reached.index < here.index;
  here = { ...here, index: reached.index, base: Math.min(here.base, reached.index) };
  // It may still hold a link that has since been dropped.
  rewriteAddress(address);
  const passed = opened.filter(({ index }) => index > reached.index);
  for (const { close } of passed.toReversed()) close();
  if (isBack && passed.length === 0) history.back();
}

/** Calls `follow` whenever the address names another page. */
export function watchAddress(follow: () => void): void {
  addEventListener('popstate', onStep);
  addEventListener('hashchange', () => location.hash !== address && follow());
}
