import { words } from '../language/words.ts';
import { button } from '../ui/dom.ts';

/** What follows a game's route in the address of a room. Alone, it asks for a new one. */
export const TOGETHER = 'together';

export const togetherButton = (route: string): HTMLElement =>
  button(words.playTogether, () => (location.hash = `#/${route}/${TOGETHER}`));
