import { formats, refusals } from './dutch-refusals.ts';
import type { Words } from './english.ts';
import { numbersIn } from '../shell/language/numbers.ts';

const { counted, decimal, plural } = numbersIn('nl');

const games = (count: number): string => counted(count, 'spel', 'spellen');
const days = new Intl.DateTimeFormat('nl', { dateStyle: 'medium', timeZone: 'UTC' });
const day = (date: string): string => days.format(new Date(date));
const NOT_SAVED =
  'Hij blijft zoals hij is, dus spellen die je hier invult worden niet bewaard. Exporteer ze.';

export const dutch: Words = {
  title: 'Scorelijst',
  day,
  games,
  formats,

  newGame: 'Een nieuw spel',
  correcting: 'Een spel verbeteren',
  player: 'Speler',
  date: 'Datum',
  format: 'Spelvorm',
  countIn: (value) => `Schijven in de ${value}`,
  oneMore: (value) => `Eén meer in de ${value}`,
  oneFewer: (value) => `Eén minder in de ${value}`,
  discsOf: (discs, most) =>
    discs > most ? `${most} schijven en ${discs - most} bonus` : `${discs} van ${most} schijven`,
  setsLine: (count) => `${count} ${plural(count, 'set', 'sets')} × 20`,
  spareLine: (count, value) => `${count} extra in de ${value}`,
  score: 'Score',
  scoreIs: (score) => `Score ${score}`,
  tooMany: (discs, most, format) =>
    `Dat zijn ${discs} schijven, en de spelvorm ${formats[format]} heeft er maar ${most}` +
    (format === 'federation' ? ', met een of twee extra na een 148.' : '.'),
  badCount: 'Elk aantal moet een geheel getal vanaf 0 zijn.',
  noDiscs: 'Er zijn geen schijven geteld. Druk nog eens voor een spel van 0.',
  noPlayer: 'Vul de naam van de speler in.',
  noDate: 'Vul een datum van 1900 tot en met 2199 in.',
  add: 'Spel toevoegen',
  save: 'Opslaan',
  cancel: 'Annuleren',
  added: (player) => `Spel van ${player} toegevoegd`,
  corrected: 'Het spel is verbeterd',

  standings: 'Stand',
  series: 'Serie',
  which: 'Dag',
  allDays: 'Alle dagen',
  place: 'Plaats',
  played: 'Spellen',
  playedOf: (played, series) => `${played} van ${series}`,
  total: 'Totaal',
  average: 'Gem.',
  decimal,
  ranked: (series, format) =>
    `Van elke speler ${plural(series, 'het laatste spel', 'de laatste serie')} met ${format === '20-2' ? 20 : 30} schijven.`,
  unlisted: (count) => `En nog ${count} ${plural(count, 'speler', 'spelers')}.`,
  noStandings: 'De stand verschijnt na het eerste spel in deze spelvorm.',

  entries: 'Spellen',
  noEntries: 'Nog geen spellen. Tel de schijven in je bak, of importeer een lijst.',
  correct: (player, score) => `Verbeter ${player}, ${score}`,
  remove: (player, score) => `Verwijder ${player}, ${score}`,
  removeQuestion: 'Dit spel verwijderen?',
  removeWhich: (player, score, date) => `${player} scoorde ${score} op ${day(date)}.`,
  removeYes: 'Verwijderen',
  newer: 'Nieuwer',
  older: 'Ouder',
  pageOf: (page, pages) => `Pagina ${page} van ${pages}`,

  export: 'CSV exporteren',
  import: 'CSV importeren',
  fileName: (date) => `sjoelbak-scores-${date}.csv`,
  reading: 'Het bestand wordt gelezen…',
  refused: 'Er is niets geïmporteerd',
  refusals,
  unopened: 'Het bestand kon niet worden geopend.',
  nothingNew: 'Niets toe te voegen',
  noGames: 'Het bestand heeft een koprij, maar geen spellen.',
  importQuestion: (count) => `${games(count)} toevoegen?`,
  known: (count) => `${games(count)} ${plural(count, 'staat', 'staan')} al op de lijst.`,
  absent: (count) =>
    `${counted(count, 'rij', 'rijen')} zonder aantallen ${plural(count, 'is', 'zijn')} overgeslagen.`,
  stray: (row, text) =>
    `De kolom met de spelvorm wordt niet gebruikt, want ‘${text}’ in rij ${row} is geen spelvorm.`,
  importAs: (used) =>
    `${plural(used.length, 'Spelvorm', 'Spelvormen')}: ${used.map((format) => formats[format]).join(', ')}.`,
  andMore: (count) => `En nog ${count}.`,
  importYes: (count) => `${games(count)} toevoegen`,
  imported: (count) => `${games(count)} toegevoegd`,
  close: 'Sluiten',

  failed: 'Dat is niet gelukt. Er is niets veranderd, dus probeer het nog eens.',
  unusable: {
    newer: `De scorelijst op dit toestel komt uit een nieuwere Sjoelbak. ${NOT_SAVED}`,
    damaged: `De scorelijst op dit toestel is beschadigd. ${NOT_SAVED}`,
  },
};
