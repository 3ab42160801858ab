import type { Average } from '../../../worker/score-sheet/my-games/figures.ts';
import type { FirstRoundCode } from '../../../worker/score-sheet/my-games/game.ts';
import type { Wordings } from '../../../worker/wording.ts';
import { inLanguage } from '../../shell/language/language.ts';
import { counted, numberFormat, plural, whole } from '../../shell/language/numbers.ts';
import { dayName } from '../../shell/ui/calendar.ts';

const twoDecimals = numberFormat({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
const hundredths = (count: number): string => twoDecimals(count / 100);

/** One game has no decimals. */
const averageText = (average: Average): string =>
  average.games > 1 ? hundredths(average.hundredths) : whole(average.hundredths / 100);

/** Where `value` stands from `mark`, in the words for below it, at it and above it. */
const from = (
  value: Average,
  mark: number,
  [below, at, above]: string[],
  shown = hundredths,
): string =>
  value.hundredths === mark
    ? at
    : `${shown(Math.abs(value.hundredths - mark))} ${value.hundredths < mark ? below : above}`;

/** Two single games differ by a whole number. */
const since = (recent: Average, earlier: Average, wordings: string[]): string =>
  from(recent, earlier.hundredths, wordings, (by) =>
    averageText({ games: Math.max(recent.games, earlier.games), hundredths: by }),
  );

const games = (count: number): string => counted(count, 'game', 'games');
const FROM_TARGET = ['below it', 'right on it', 'above it'];

const firstRoundRefused: Wordings<FirstRoundCode> = {
  notCount: 'For round 1, fill in a number from 0 to {}, or leave it empty.',
  moreThanAtEnd: 'With {} in after round 1, the game cannot end with {} in.',
  moreThanTotal: 'A total of {} has at most {} in, so round 1 cannot have more.',
  twoBonusDiscs: 'That takes two bonus discs, which need all {} discs in after round 1.',
};

const english = {
  title: 'My games',
  back: 'Back to Real board',
  open: 'Open My games',
  onRealBoard: (discs: number) => `On a real board, with ${discs} discs.`,
  hasNewer: 'Some games come from a newer Sjoelbak. They are left as they are, and not shown.',
  player: 'Player',
  unnamed: 'No name',
  addPlayer: 'Add a player',
  hundredths,

  newGame: (name?: string) => (name ? `A new game for ${name}` : 'A new game'),
  date: 'Date',
  format: 'Format',
  way: 'What you fill in',
  byCounts: 'Four counts',
  byTotal: 'Only the total',
  total: 'Total',
  countIn: (value: number) => `Discs in the ${value}`,
  oneMore: (value: number) => `One more in the ${value}`,
  oneFewer: (value: number) => `One fewer in the ${value}`,
  firstRoundField: 'Discs in after round 1, if you like',
  discsOf: (discs: number, most: number) =>
    discs > most ? `${most} discs and ${discs - most} bonus` : `${discs} of ${most} discs`,
  setsLine: (count: number) => `${count} ${plural(count, 'set', 'sets')} × 20`,
  spareLine: (count: number, value: number) => `${count} more in the ${value}`,
  scoreIs: (score: number) => `Score ${score}`,
  add: 'Add game',
  added: (score: number, name?: string) => `Added ${score}${name ? ` for ${name}` : ''}`,
  badCount: 'Each count must be a whole number from 0 to 99.',
  noTotal: 'Fill in the total.',
  noDiscs: 'No discs are counted. Press again to add a game of 0.',
  badDate: 'Fill in a date from 1900 up to today.',
  firstRoundRefused,
  failed: {
    notStored:
      'This device could not store that, so nothing has changed. Its storage may be full. Try again.',
    gone: 'That game has been removed in another window.',
  },

  perfect: (name?: string) => `A perfect game${name ? `, ${name}` : ''}!`,
  perfectCount: (count: number, best: number, bonus: number) =>
    (bonus > 0 ? `${best}, and ${bonus} in bonus. ` : '') +
    (count === 1
      ? `It is your first ${best} in My games.`
      : `That makes ${whole(count)} perfect games in My games.`),
  onward: 'Carry on',

  sessions: 'Day by day',
  discs: (count: number) => `${count} discs`,
  sessionLine: (day: Average) => `${games(day.games)}, average ${hundredths(day.hundredths)}`,
  firstRoundNote: (count: number) => `${count} in after round 1`,
  correctOf: (score: number) => `Correct the ${score}`,
  correcting: 'Correct a game',
  saveCorrection: 'Save correction',
  corrected: 'The game is corrected',
  removeOf: (score: number) => `Remove the ${score}`,
  removeQuestion: 'Remove this game?',
  removeWhich: (score: number, date: string) => `The ${score} of ${dayName(date)} goes for good.`,
  remove: 'Remove',
  removed: 'The game is removed',
  cancel: 'Cancel',
  newer: 'Newer',
  older: 'Older',
  pageOf: (page: number, pages: number) => `Page ${page} of ${pages}`,

  formWith: (discs: number) => `Form with ${discs} discs`,
  noGames: (discs: number) =>
    `No games with ${discs} discs yet. Play one on your board, and add it here. It counts in no club’s season.`,
  played: 'Games',
  average: 'Average',
  best: 'Best',
  perfectGames: 'Perfect',
  formLine: (recent: Average, earlier: Average) =>
    `Your last ${recent.games > 1 ? `${recent.games} games average` : 'game was'} ${averageText(recent)}. ` +
    `That is ${since(recent, earlier, ['down on', 'level with', 'up on'])} the ${earlier.games > 1 ? games(earlier.games) : 'game'} before.`,
  chart: (count: number, hasTarget: boolean) =>
    `Your last ${games(count)}.${hasTarget ? ' The dashed line is your target.' : ''}`,
  firstRoundLine: (first: Average, discs: number) =>
    `After round 1 you average ${hundredths(first.hundredths)} of ${discs} discs in, over ${games(first.games)}.`,

  target: 'Target average',
  setTarget: 'Set a target',
  changeTarget: 'Change the target',
  targetField: (discs: number) => `The average that you aim for, with ${discs} discs`,
  noTargetHow: 'Leave it empty for no target.',
  badTarget: (best: number) => `Fill in a number from 1 to ${best}, with two decimals at most.`,
  save: 'Save',
  targetLine: (target: number, all?: Average, recent?: Average) =>
    `Your target is ${hundredths(target)}.` +
    (all ? ` Your average is ${from(all, target, FROM_TARGET)}.` : '') +
    (recent && recent.games > 1
      ? ` Your last ${recent.games} games are ${from(recent, target, FROM_TARGET)}.`
      : ''),

  costs: 'What each compartment costs',
  noCosts:
    'Add a game with its four counts to see this. A total does not say where the discs went.',
  compartment: 'In the',
  discsAGame: 'Discs a game',
  lostAGame: 'Points lost a game',
  together: (count: number) => `Together, over ${games(count)} with counts`,
  method: (best: number, counts: string) =>
    `The points that a game falls short of ${best} are shared among the compartments, by how many discs each is short of ${counts}.`,
};

const dutchGames = (count: number): string => counted(count, 'spel', 'spellen');
const DUTCH_FROM_TARGET = ['eronder', 'er precies op', 'erboven'];

const dutch: typeof english = {
  title: 'Mijn spellen',
  back: 'Terug naar Echte bak',
  open: 'Naar Mijn spellen',
  onRealBoard: (discs) => `Op een echte bak, met ${discs} schijven.`,
  hasNewer:
    'Sommige spellen komen uit een nieuwere Sjoelbak. Ze blijven zoals ze zijn, en zijn hier niet te zien.',
  player: 'Speler',
  unnamed: 'Zonder naam',
  addPlayer: 'Speler erbij',
  hundredths,

  newGame: (name) => (name ? `Een nieuw spel van ${name}` : 'Een nieuw spel'),
  date: 'Datum',
  format: 'Spelvorm',
  way: 'Wat je invult',
  byCounts: 'Vier aantallen',
  byTotal: 'Alleen het totaal',
  total: 'Totaal',
  countIn: (value) => `Schijven in de ${value}`,
  oneMore: (value) => `Eén meer in de ${value}`,
  oneFewer: (value) => `Eén minder in de ${value}`,
  firstRoundField: 'Schijven erin na ronde 1, als je wilt',
  discsOf: (discs, most) =>
    discs > most ? `${most} schijven en ${discs - most} bonus` : `${discs} van ${most} schijven`,
  setsLine: english.setsLine,
  spareLine: (count, value) => `${count} extra in de ${value}`,
  scoreIs: english.scoreIs,
  add: 'Spel toevoegen',
  added: (score, name) => `${score}${name ? ` van ${name}` : ''} toegevoegd`,
  badCount: 'Elk aantal moet een geheel getal van 0 tot en met 99 zijn.',
  noTotal: 'Vul het totaal in.',
  noDiscs: 'Er zijn geen schijven geteld. Druk nog eens voor een spel van 0.',
  badDate: 'Vul een datum van 1900 tot en met vandaag in.',
  firstRoundRefused: {
    notCount: 'Vul bij ronde 1 een getal van 0 tot en met {} in, of laat het leeg.',
    moreThanAtEnd: 'Met {} erin na ronde 1 kan het spel niet eindigen met {} erin.',
    moreThanTotal: 'Een totaal van {} heeft er hooguit {} in, dus ronde 1 kan er niet meer hebben.',
    twoBonusDiscs:
      'Dat vraagt twee bonusschijven, en dan zitten alle {} schijven er na ronde 1 in.',
  },
  failed: {
    notStored:
      'Dit toestel kon dat niet bewaren, dus er is niets veranderd. Misschien is de opslag vol. Probeer het opnieuw.',
    gone: 'Dat spel is in een ander venster verwijderd.',
  },

  perfect: (name) => `Een perfect spel${name ? `, ${name}` : ''}!`,
  perfectCount: (count, best, bonus) =>
    (bonus > 0 ? `${best}, en ${bonus} als bonus. ` : '') +
    (count === 1
      ? `Het is je eerste ${best} in Mijn spellen.`
      : `Dat zijn nu ${whole(count)} perfecte spellen in Mijn spellen.`),
  onward: 'Verder',

  sessions: 'Per dag',
  discs: (count) => `${count} schijven`,
  sessionLine: (day) => `${dutchGames(day.games)}, gemiddeld ${hundredths(day.hundredths)}`,
  firstRoundNote: (count) => `${count} erin na ronde 1`,
  correctOf: (score) => `Verbeter de ${score}`,
  correcting: 'Een spel verbeteren',
  saveCorrection: 'Bewaren',
  corrected: 'Het spel is verbeterd',
  removeOf: (score) => `Verwijder de ${score}`,
  removeQuestion: 'Dit spel verwijderen?',
  removeWhich: (score, date) => `De ${score} van ${dayName(date)} verdwijnt voorgoed.`,
  remove: 'Verwijderen',
  removed: 'Het spel is verwijderd',
  cancel: 'Annuleren',
  newer: 'Nieuwer',
  older: 'Ouder',
  pageOf: (page, pages) => `Pagina ${page} van ${pages}`,

  formWith: (discs) => `Vorm met ${discs} schijven`,
  noGames: (discs) =>
    `Nog geen spellen met ${discs} schijven. Speel er een op je bak, en voeg het hier toe. Het telt niet mee voor het seizoen van een club.`,
  played: 'Spellen',
  average: 'Gemiddeld',
  best: 'Beste',
  perfectGames: 'Perfect',
  formLine: (recent, earlier) =>
    `Je laatste ${recent.games > 1 ? `${recent.games} spellen zijn gemiddeld` : 'spel was'} ${averageText(recent)}. ` +
    `Dat is ${since(recent, earlier, ['lager dan', 'even hoog als', 'hoger dan'])} ${earlier.games > 1 ? `de ${dutchGames(earlier.games)}` : 'het spel'} daarvoor.`,
  chart: (count, hasTarget) =>
    `Je laatste ${dutchGames(count)}.${hasTarget ? ' De stippellijn is je doel.' : ''}`,
  firstRoundLine: (first, discs) =>
    `Na ronde 1 heb je er gemiddeld ${hundredths(first.hundredths)} van de ${discs} in, over ${dutchGames(first.games)}.`,

  target: 'Doelgemiddelde',
  setTarget: 'Een doel kiezen',
  changeTarget: 'Het doel wijzigen',
  targetField: (discs) => `Het gemiddelde dat je wilt halen, met ${discs} schijven`,
  noTargetHow: 'Laat het leeg als je geen doel wilt.',
  badTarget: (best) => `Vul een getal van 1 tot en met ${best} in, met hooguit twee decimalen.`,
  save: 'Bewaren',
  targetLine: (target, all, recent) =>
    `Je doel is ${hundredths(target)}.` +
    (all ? ` Je gemiddelde zit ${from(all, target, DUTCH_FROM_TARGET)}.` : '') +
    (recent && recent.games > 1
      ? ` Je laatste ${recent.games} spellen zitten ${from(recent, target, DUTCH_FROM_TARGET)}.`
      : ''),

  costs: 'Wat elk vak je kost',
  noCosts:
    'Voeg een spel met vier aantallen toe om dit te zien. Een totaal zegt niet waar de schijven liggen.',
  compartment: 'Vak',
  discsAGame: 'Schijven per spel',
  lostAGame: 'Puntverlies per spel',
  together: (count) => `Samen, over ${dutchGames(count)} met aantallen`,
  method: (best, counts) =>
    `De punten die een spel onder de ${best} blijft, zijn over de vakken verdeeld naar het aantal schijven dat elk vak tekortkomt voor ${counts}.`,
};

export const words = inLanguage(english, dutch);
