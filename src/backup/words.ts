import { inLanguage } from '../shell/language/language.ts';

export const words = inLanguage(
  {
    about:
      'One file carries your players, saved games, history, records, Real board scores and settings to another device. Reading it adds to what is there.',
    save: 'Save a backup',
    open: 'Read a backup',
    saving: 'Making the backup…',
    reading: 'Reading the backup…',
    merged: 'The backup has been added.',
    keptOwn: 'Where this device had a game in progress of its own, that one stays.',
    joined: (names: string) =>
      `Players with the same name count as one: ${names}. If they are two people, separate them under Players.`,
    unchanged: 'Nothing has changed.',
    faults: {
      tooLarge: 'A backup can be 500 MB at most.',
      notBackup: 'That file is not a Sjoelbak backup, or it is cut short.',
      newer: 'That backup is from a newer version. Update the app first.',
      storage: 'This device’s storage is not working just now.',
      unreadable: 'The part “{}” cannot be read, in the backup or on this device.',
      impossibleBest: 'That backup has a best score of {}, which no game can reach.',
      impossibleGame: 'That backup has a game of {} whose score, counts or hits cannot be.',
    },
    leftOut: (parts: string) => `The backup leaves out what this version cannot read: ${parts}.`,
  },
  {
    about:
      'Eén bestand neemt je spelers, bewaarde spellen, historie, records, scores van Echte bak en opties mee naar een ander toestel. Inlezen vult aan wat er al staat.',
    save: 'Kopie bewaren',
    open: 'Kopie inlezen',
    saving: 'Bezig met de kopie…',
    reading: 'Bezig met inlezen…',
    merged: 'De reservekopie is toegevoegd.',
    keptOwn: 'Waar dit toestel zelf een lopend spel had, blijft dat staan.',
    joined: (names: string) =>
      `Spelers met dezelfde naam tellen als één: ${names}. Zijn het twee mensen, splits ze dan bij Spelers.`,
    unchanged: 'Er is niets veranderd.',
    faults: {
      tooLarge: 'Een reservekopie kan hooguit 500 MB groot zijn.',
      notBackup: 'Dat bestand is geen reservekopie van Sjoelbak, of het is afgebroken.',
      newer: 'Die reservekopie komt van een nieuwere versie. Werk de app eerst bij.',
      storage: 'De opslag van dit toestel werkt nu niet.',
      unreadable: 'Het deel ‘{}’ is onleesbaar, in de kopie of op dit toestel.',
      impossibleBest: 'In die kopie staat een record van {}, en dat is in geen spel te halen.',
      impossibleGame:
        'In die kopie staat een spel van {} waarvan de score, de aantallen of de treffers niet kunnen.',
    },
    leftOut: (parts: string) => `In de kopie ontbreekt wat deze versie niet kan lezen: ${parts}.`,
  },
);
