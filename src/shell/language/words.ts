import { inLanguage } from './language.ts';
import { dutch } from './dutch.ts';

const english = {
  play: 'Play',
  continue: 'Continue',
  howToPlay: 'How to play',
  controls: { touch: 'Touch', mouse: 'Mouse', keys: 'Keys' },
  settings: 'Settings',
  language: 'Language',
  close: 'Close',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  goOnIn: (view: string) => `Go on in ${view}`,
  shelf: 'Also on the shelf',
  playAgain: 'Play again',
  undo: 'Undo',
  share: 'Share',
  shareHow: 'This link holds the whole game, and opens it in any browser.',
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'It is selected: copy it from the menu.',
  badLink: 'This link cannot be opened',
  startAgain: 'Start again',
  startAgainQuestion: 'Start again?',
  startAgainWarning: 'This game will be lost.',
  keepGoing: 'Keep going',
  toTitle: 'Main menu',
  sound: 'Sound',
  soundHint: 'The knocks of the wood, heard and felt.',
  offers: { install: 'Install', update: 'Update to the new version' },
  installHint: 'To install: tap Share, then “Add to Home Screen”.',
  readyOffline: 'Ready offline',
  rotate: 'Rotate your device',
  widen: 'Widen the window',
  rotateWhy: 'The board is two metres long. Your game is waiting.',
  failed: 'Something went wrong',
  failedAdvice: 'Your saved game is untouched.',
  tryAgain: 'Try again',
  rulesFailed: 'That move could not be worked out. Nothing has changed, so try it again.',
  /** A view offers only legal moves, so a translation need not tell these reasons apart. */
  refusedMove: (reason: string) => reason,
  storageFailed: 'This device is not saving just now. You can play on, but may not resume later.',
  unreadableSave: {
    dropped: (reason: string) => `Your old saved game was dropped. ${reason}`,
    damaged: (reason: string) => `Your saved game is damaged, and has been set aside. ${reason}`,
    newer: (reason: string) =>
      `Your saved game comes from a newer Sjoelbak. ${reason} It is left as it is, so a game that you start here is not saved.`,
  },
};

export type Words = typeof english;
export const words = inLanguage(english, dutch);
