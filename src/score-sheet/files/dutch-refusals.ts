import type { Format } from '../../../worker/score-sheet/formats.ts';
import { inFours, type SheetCode } from '../../../worker/score-sheet/files/reasons.ts';
import type { Wordings } from '../../../worker/wording.ts';
import { plural } from '../../shell/language/numbers.ts';

const AS_ISO = 'Schrijf hem als JJJJ-MM-DD.';
const COLUMNS: Record<string, string | undefined> = { player: 'speler', date: 'datum' };

const columns = (names: (string | number)[]): string =>
  names.map((name) => COLUMNS[name] ?? name).join(', ');

const decimal = (value: string | number): string => String(value).replace('.', ',');

export const dayFirst = (date: string | number): string =>
  String(date).split('-').toReversed().join('-');

const ofColumn =
  (rest: string) =>
  (...[letters, heading, cell]: (string | number)[]): string =>
    `Kolom ${letters}${heading && `, ‘${heading}’,`} ${rest.replace('{}', () => String(cell))}`;

export const formats = { classic: 'Klassiek', '20-2': '20-2', federation: 'Officieel' };

export const refusals: Wordings<SheetCode> = {
  notBytes: 'Het bestand kon niet worden gelezen.',
  tooLarge: 'Het bestand is groter dan 10 MB, en dat is te groot voor een scorelijst.',
  empty: 'Het bestand is leeg.',
  workbook: 'Dit is een werkmap of een archief. Sla het blad op als CSV en importeer dat.',
  tooLargeUnpacked:
    'Uitgepakt is de werkmap groter dan 50 MB, en dat is te groot voor een scorelijst.',
  tooManyCells:
    'Het bestand beslaat meer dan {} miljoen cellen. Haal weg wat ver buiten de tabel staat.',
  password: 'De werkmap heeft een wachtwoord. Sla hem op zonder wachtwoord en importeer dat.',
  notWorkbook:
    'Dit is geen .xlsx-, .ods- of .xls-werkmap, of hij is beschadigd. Sla het blad op als .xlsx of CSV en importeer dat.',
  notText:
    'Dit is geen tekst, of het is UTF-16 zonder markering. Sla het blad op als CSV in UTF-8.',
  tooManyPlayers:
    'Een evenement heeft plaats voor {} spelers, en met dit bestand worden het er meer.',
  tooManyGames: '‘{}’ zou meer dan {} spellen in één evenement krijgen, en meer passen er niet in.',
  longName: 'Rij {}: de naam ‘{}’ is langer dan {} letters. Kort hem in het bestand in.',
  unanswered: 'Beantwoord eerst de vragen. Er is nog niets toegevoegd.',
  lostDraw:
    'In het bestand staan rondes van een afvalronde, en de indeling daarvan is niet uit de kolom opzet te lezen. Exporteer het evenement opnieuw.',
  noResults:
    'Er is geen koprij gevonden. Een lijst heeft een kolom met namen nodig, en een score, de aantallen 2, 3, 4 en 1, of een kolom per spel.',
  missingColumns: (row, ...names) =>
    `Rij ${row}, de koprij, heeft geen kolom voor: ${columns(names)}.`,
  doubleColumns: (row, ...names) =>
    `Rij ${row}, de koprij, heeft meer dan één kolom voor: ${columns(names)}.`,
  quotes: 'In rij {} wordt een aanhalingsteken niet aan het eind van de cel gesloten.',
  separator:
    'Rij {} heeft een ander scheidingsteken dan de koprij, of staat helemaal tussen aanhalingstekens.',
  noPlayer: 'Rij {} heeft geen speler.',
  noDate: 'Rij {} heeft geen datum.',
  badDate: `Rij {}: ‘{}’ is geen datum. ${AS_ISO}`,
  notDayFirst: `Rij {}: ‘{}’ is geen datum in de volgorde dag-maand-jaar, die hoort bij een lijst met puntkomma’s of Nederlandse koppen. ${AS_ISO}`,
  ambiguousDate:
    'Rij {}: welke datum is ‘{}’? De andere datums in het bestand worden dan net zo gelezen.',
  noCount: 'Rij {}: het aantal in de {} moet een geheel getal vanaf 0 zijn, maar is leeg.',
  badCount: 'Rij {}: het aantal in de {} moet een geheel getal vanaf 0 zijn, maar is ‘{}’.',
  badScore: 'Rij {}: de score moet een geheel getal of leeg zijn, maar is ‘{}’.',
  badGame: 'Rij {}: ‘{}’, onder ‘{}’, is geen score van een spel.',
  badTotal: 'Rij {}: geen enkel spel levert {} op. Het hoogste is 148, of 156 met bonusschijven.',
  wrongTotal: 'Rij {} geeft ‘{}’ een totaal van {}, maar de spellen komen uit op {}.',
  notTotalInFormat: (row, score, format) =>
    `Rij ${row}: bij ${formats[format as Format]} kan een score van ${score} niet.`,
  noYear:
    'Rij {}: bij de datum ‘{}’ staat geen jaar, en uit de titel of de datums erbij blijkt het niet.',
  outOfSeason: (row, date, _, season) =>
    `In rij ${row} staat de datum ${dayFirst(date)}, en die valt buiten het seizoen van het blad, ${season}.`,
  futureDate: (row, date) =>
    `In rij ${row} staat de datum ${dayFirst(date)}, en die moet nog komen.`,
  twoDates: 'In rij {} staat de datum ‘{}’, maar op de tab van het blad staat ‘{}’.',
  noCounts: 'Rij {} heeft een score van {}, maar geen aantallen.',
  noResult:
    'Rij {}: de formule ‘{}’ is opgeslagen zonder uitkomst. Open het bestand in een spreadsheet en sla het opnieuw op.',
  garbled: 'Rij {}: van ‘{}’ is een letter verloren, want het bestand mengt tekensets.',
  notAPlayer: 'In rij {} staan scores, maar ‘{}’ lijkt geen speler.',
  hiddenRow: 'Rij {}, van ‘{}’, is verborgen, dus het is niet duidelijk of de spellen meetellen.',
  likeSums:
    'Rij {} lijkt op de totalen, de gemiddelden of de hoogste scores van de rijen erboven of eronder.',
  repeatedRow: 'Rij {} geeft ‘{}’ dezelfde scores als een andere tabel.',
  notSummary:
    'Rij {}: {} kan een spel zijn of een optelling, maar is geen totaal van de spellen van deze speler.',
  stray: 'Rij {}: ‘{}’ kan een score zijn, maar geen kop zegt wat het is.',
  caption: 'Rij {}: het is niet duidelijk wat ‘{}’ zegt over de spellen erbij.',
  dropsWorst: (row, player, total, dropped) =>
    `Rij ${row} geeft ‘${player}’ een totaal van ${total}, zonder ${dropped === 1 ? 'het slechtste spel' : `de ${dropped} slechtste spellen`}. Uit het blad blijkt niet dat dat per avond de regel is.`,
  wrongAverage: (row, player, written, ours) =>
    `Rij ${row} geeft ‘${player}’ een gemiddelde van ${written}, maar de spellen komen uit op ${decimal(ours)}.`,
  averageOfMore:
    'Rij {} geeft ‘{}’ een gemiddelde van {}, en dat is over {} spellen. In de cellen staan dus misschien totalen van meer spellen.',
  otherSum: (row, written, ours) =>
    `In rij ${row} staat ${written}, maar de spellen komen uit op ${decimal(ours)}.`,
  unknownColumn: ofColumn('bevat {}, wat een score kan zijn, en geen kop zegt wat het is.'),
  unknownDates: ofColumn('bevat datums, zoals {}, en geen kop zegt wat ze zijn.'),
  unknownText: ofColumn(
    'bevat tekst, zoals ‘{}’, die een naam kan zijn, en geen kop zegt wat het is.',
  ),
  otherTitle: ofColumn(
    'bevat {}, maar volgens de titel of de tab kunnen dit gemiddelden, records of voorbeelden zijn.',
  ),
  turns: ofColumn('bevat {}, wat een spel kan zijn, of een van de drie onderbeurten van een spel.'),
  apart: ofColumn('bevat {}, maar een lege kolom scheidt hem van de namen erna.'),
  otherPlayers: ofColumn(
    'bevat {}, maar staat na een tweede kolom met namen, en kan dus van een andere speler zijn.',
  ),
  undated: ofColumn('bevat {}, maar er staat geen datum boven, zoals bij andere spellen.'),
  hiddenColumn: ofColumn(
    'is verborgen, dus het is niet duidelijk of de scores, zoals {}, meetellen.',
  ),
  rankingPoints: ofColumn(
    'bevat getallen zoals {}, die op wedstrijdpunten lijken en niet op spellen.',
  ),
  seriesTotals: ofColumn(
    'bevat totalen van meer spellen, zoals {}, en het blad zegt niet van hoeveel.',
  ),
  maybeSeries: ofColumn('bevat {}, wat één spel kan zijn, of een totaal van meer spellen.'),
  runningTotals: ofColumn(
    'bevat {}, wat lijkt op een tussenstand, met eerdere uitslagen erbij opgeteld.',
  ),
  noGames: 'In rij {} staat niet over hoeveel spellen het totaal van {} gaat.',
  badSeries: 'Rij {}: een totaal van {} kan niet in {} spellen.',
  lowSeries: 'Rij {}: {} is erg laag voor een totaal van {} spellen.',
  maybeTwice:
    'Rij {} geeft ‘{}’ een totaal van spellen die misschien ook in een andere tabel staan.',
  absent: 'Rij {}: ‘{}’ heeft geen aantallen en geen score.',
  sumRow: 'Rij {} vat andere rijen samen.',
  repeats: 'Rij {} staat boven een tabel waarvan alle spellen ook in een andere staan.',
  summary: 'Rij {} staat boven een tabel die de spellen van een andere samenvat.',
  note: 'Rij {}: ‘{}’ is geen spel.',
  tooManyDiscs:
    'Rij {} heeft {} schijven. Een spel heeft er hooguit 30, met alleen na een 148 een of twee bonusschijven.',
  notInFormat: (row, discs, format, most) =>
    `Rij ${row} heeft ${discs} schijven, maar de spelvorm ${formats[format as Format]} heeft er maar ${most}. Verbeter de aantallen of de spelvorm.`,
  disagree(more, ...named) {
    const rows = inFours(named).map(
      ([row, player, written, score]) =>
        `Rij ${row} geeft ‘${player}’ een score van ${written}, maar de aantallen komen uit op ${score}.`,
    );
    if (more) rows.push(`Nog ${more} ${plural(Number(more), 'rij klopt', 'rijen kloppen')} niet.`);
    return `${rows.join(' ')} Verbeter de aantallen of de score, of laat de score leeg.`;
  },
};
