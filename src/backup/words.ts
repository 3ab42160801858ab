import { inLanguage } from '../shell/language/language.ts';

export const words = inLanguage(
  {
    about:
      'One file carries your saved games, history, best scores, score sheet and settings to another device. Reading it adds to what is there.',
    save: 'Save a backup',
    open: 'Read a backup',
    merged: 'The backup has been added.',
    keptOwn: 'Where this device had a game in progress of its own, that one stays.',
    unchanged: 'Nothing has changed.',
    faults: {
      tooLarge: 'That file is over 20 MB, which no backup is.',
      notBackup: 'That file is not a Sjoelbak backup, or it is cut short.',
      newer: 'That backup is from a newer release. Update the app first.',
      storage: 'This device’s storage is not working just now.',
    },
    damaged: (part: string) =>
      `The part “${part}” cannot be read, in the backup or on this device.`,
  },
  {
    about:
      'Eén bestand neemt je bewaarde spellen, historie, records, scorelijst en instellingen mee naar een ander apparaat. Inlezen vult aan wat er al staat.',
    save: 'Kopie opslaan',
    open: 'Kopie inlezen',
    merged: 'De reservekopie is toegevoegd.',
    keptOwn: 'Waar dit apparaat zelf een lopend spel had, blijft dat staan.',
    unchanged: 'Er is niets veranderd.',
    faults: {
      tooLarge: 'Dat bestand is groter dan 20 MB, en dat is geen enkele reservekopie.',
      notBackup: 'Dat bestand is geen reservekopie van Sjoelbak, of het is afgebroken.',
      newer: 'Die reservekopie komt van een nieuwere versie. Werk de app eerst bij.',
      storage: 'De opslag van dit apparaat werkt nu niet.',
    },
    damaged: (part: string) => `Het deel ‘${part}’ is onleesbaar, in de kopie of op dit apparaat.`,
  },
);
