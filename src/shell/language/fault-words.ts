import { inLanguage } from './language.ts';

export const faultWords = inLanguage(
  {
    twoWindows: 'Two windows, one saved game',
    clashes: {
      saved: {
        why: 'Another window has saved its game since. Only one can be kept.',
        mine: 'Keep this one',
        theirs: 'Take the other',
      },
      ended: {
        why: 'Another window has ended this game. If you go on here, it counts as a second one.',
        mine: 'Keep this one',
        theirs: 'Stop here',
      },
    },
    closeOthers: 'Close Sjoelbak’s other windows first, so that no game in them is cut off.',
    leftHanded: 'Left-handed',
    leftHandedHint: 'Buttons and panels change sides.',
    backup: 'Backup',
  },
  {
    twoWindows: 'Twee vensters, één bewaard spel',
    clashes: {
      saved: {
        why: 'Een ander venster heeft intussen zijn spel bewaard. Er kan er maar één blijven.',
        mine: 'Dit spel houden',
        theirs: 'Het andere nemen',
      },
      ended: {
        why: 'Een ander venster heeft dit spel beëindigd. Ga je hier door, dan telt het als tweede spel.',
        mine: 'Dit spel houden',
        theirs: 'Hier stoppen',
      },
    },
    closeOthers: 'Sluit eerst de andere vensters van Sjoelbak, zodat daar geen spel afbreekt.',
    leftHanded: 'Linkshandig',
    leftHandedHint: 'Knoppen en panelen wisselen van kant.',
    backup: 'Reservekopie',
  },
);
