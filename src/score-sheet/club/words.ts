import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const english = {
  clubName: 'Club name',
  name: 'Name',
  save: 'Save',

  next: 'Next evening',
  noneNext: 'None is planned.',
  likeLast: (name: string) => `None is planned. The next can be set up like ${name}.`,
  planOn: (day: string) => `Plan it for ${day}`,
  toSeason: 'The whole season',

  removeQuestion: 'Remove this event?',
  removeWhy: 'Its scores no longer count anywhere. You can bring it back, under Removed events.',
  remove: 'Remove',
  keep: 'Keep it',
  removed: (count: number) => `Removed events (${count})`,

  members: 'Members',
  noMembers: 'None yet. Everyone who is entered in an event becomes a member, or add them here.',
  find: 'Find a member',
  noneFound: 'No member has that in their name.',
  earlier: 'Previous',
  later: 'Next',
  class: 'Class',
  left: 'Has left',
  addMembers: 'Add members',
  add: 'Add',
  names: 'Names, one on each line',
  aboutNames: 'A class can follow after a semicolon or a tab, as in Ans de Boer; A.',
  nobody: 'Type a name.',
  classesSet: 'The classes are set',
  allKnown: 'Everyone in this list is a member already.',
  added: (count: number) => `${counted(count, 'member', 'members')} added`,

  change: (name: string) => `Change ${name}`,
  aboutName: 'A new name holds in every event and in the season.',
  aboutClass: 'With no class filled in, it goes by their average, or else by their last event.',
  nameTaken: (name: string) => `${name} is another member. If they are one person, use Merge.`,
  hasLeft: { label: 'Has left the club', hint: 'Not offered for events. The results stay.' },
  mergedWith: 'Merged into this member',
  separate: (name: string) => `Separate ${name}`,
  separated: (name: string) => `${name} is a member of their own again`,

  merge: 'Merge',
  mergeOne: (name: string) => `Merge ${name}`,
  samePerson: 'Is the same person as',
  choose: 'Choose a member',
  chooseFirst: 'Choose a member first.',
  nameStays: 'The name that stays',
  aboutMerger:
    'Their results count together, in every event and in the season. You can separate them again.',
  together: (count: number) =>
    `They both have scores in ${count === 1 ? 'the same event' : `${count} of the same events`}, so they may be two people. Where their scores for a game differ, the later one counts, and the other waits there as an entry to settle.`,
  merged: (from: string, into: string) => `${from} is merged into ${into}`,
  lookalikes: (one: string, other: string) => `Are “${one}” and “${other}” one person?`,
  areTwo: 'They are two people',
};

const dutch: typeof english = {
  clubName: 'Clubnaam',
  name: 'Naam',
  save: 'Bewaren',

  next: 'Volgende avond',
  noneNext: 'Er is er geen gepland.',
  likeLast: (name) => `Er is er geen gepland. De volgende kan dezelfde opzet krijgen als ${name}.`,
  planOn: (day) => `Plannen op ${day}`,
  toSeason: 'Het hele seizoen',

  removeQuestion: 'Dit evenement verwijderen?',
  removeWhy:
    'De scores tellen nergens meer mee. Je kunt het terughalen, onder Verwijderde evenementen.',
  remove: 'Verwijderen',
  keep: 'Houden',
  removed: (count) => `Verwijderde evenementen (${count})`,

  members: 'Leden',
  noMembers:
    'Nog geen. Wie aan een evenement meedoet, wordt lid. Je kunt ook hier leden toevoegen.',
  find: 'Zoek een lid',
  noneFound: 'Geen lid heeft dat in de naam.',
  earlier: 'Vorige',
  later: 'Volgende',
  class: 'Klasse',
  left: 'Geen lid meer',
  addMembers: 'Leden toevoegen',
  add: 'Toevoegen',
  names: 'Namen, één per regel',
  aboutNames: 'Na een puntkomma of een tab mag een klasse staan, zoals in Ans de Boer; A.',
  nobody: 'Typ een naam.',
  classesSet: 'De klassen zijn ingevuld',
  allKnown: 'Iedereen in deze lijst is al lid.',
  added: (count) => `${counted(count, 'lid', 'leden')} toegevoegd`,

  change: (name) => `${name} wijzigen`,
  aboutName: 'Een nieuwe naam geldt in elk evenement en in het seizoen.',
  aboutClass:
    'Vul je geen klasse in, dan volgt die het gemiddelde, of anders het laatste evenement.',
  nameTaken: (name) => `${name} is een ander lid. Is het één persoon, kies dan Samenvoegen.`,
  hasLeft: {
    label: 'Is geen lid meer',
    hint: 'Staat niet meer in de keuzelijst. De uitslagen blijven.',
  },
  mergedWith: 'Samengevoegd met dit lid',
  separate: (name) => `${name} losmaken`,
  separated: (name) => `${name} is weer een apart lid`,

  merge: 'Samenvoegen',
  mergeOne: (name) => `${name} samenvoegen`,
  samePerson: 'Is dezelfde persoon als',
  choose: 'Kies een lid',
  chooseFirst: 'Kies eerst een lid.',
  nameStays: 'De naam die blijft',
  aboutMerger:
    'Hun uitslagen tellen samen, in elk evenement en in het seizoen. Je kunt ze weer losmaken.',
  together: (count) =>
    `Ze hebben ${count === 1 ? '' : `${count} keer `}allebei scores in hetzelfde evenement, dus misschien zijn het twee mensen. Waar hun scores voor een spel verschillen, telt de laatste, en wacht de andere daar als score om te beslissen.`,
  merged: (from, into) => `${from} is samengevoegd met ${into}`,
  lookalikes: (one, other) => `Zijn ‘${one}’ en ‘${other}’ één persoon?`,
  areTwo: 'Het zijn twee mensen',
};

export const clubWords = inLanguage(english, dutch);
