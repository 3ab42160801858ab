import { inLanguage } from './language.ts';

export const faultWords = inLanguage(
  {
    twoWindows: 'Two windows, one saved game',
    twoWindowsWhy: 'Another window has saved its game since. Only one can be kept.',
    keepThis: 'Keep this one',
    takeOther: 'Take the other',
    closeOthers: 'Close Sjoelbak’s other windows first, so that no game in them is cut off.',
    leftHanded: 'Left-handed',
    leftHandedHint: 'Buttons and panels change sides.',
    backup: 'Backup',
  },
  {
    twoWindows: 'Twee vensters, één bewaard spel',
    twoWindowsWhy:
      'Een ander venster heeft intussen zijn spel bewaard. Er kan er maar één blijven.',
    keepThis: 'Dit spel houden',
    takeOther: 'Het andere nemen',
    closeOthers: 'Sluit eerst de andere vensters van Sjoelbak, zodat daar geen spel afbreekt.',
    leftHanded: 'Linkshandig',
    leftHandedHint: 'Knoppen en panelen wisselen van kant.',
    backup: 'Reservekopie',
  },
);
