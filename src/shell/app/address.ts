/** What follows a game's route in the address of a room. Alone, it asks for a new one. */
export const TOGETHER = 'together';

/** Far past the limit of any link, so that its reader can still say that it is too long. */
const LONGEST = 50_000;

/**
 * The route and the link in an address, as a chat or a sentence has left it: escaped, broken over
 * lines, or followed by punctuation or a tracker.
 */
export function readAddress(hash: string): { route: string; link: string } {
  const unescaped = new URLSearchParams(`to=${hash.slice(0, LONGEST)}`).get('to') ?? '';
  const text = unescaped.replace(/[\s\p{Cf}]/gu, '');
  const [, route = '', link = ''] = /^#?\/?([\w-]*)(?:\/([^?#]*[\w-]))?/.exec(text) ?? [];
  return { route: route.toLowerCase(), link };
}
