import type { Format } from '../../../worker/score-sheet/formats.ts';
import { inFours, type SheetCode } from '../../../worker/score-sheet/files/reasons.ts';
import type { Wordings } from '../../../worker/wording.ts';
import { numbersIn } from '../../shell/language/numbers.ts';

const { plural } = numbersIn('nl');

const AS_ISO = 'Schrijf hem als JJJJ-MM-DD.';
const COLUMNS: Record<string, string | undefined> = { player: 'speler', date: 'datum' };

const columns = (names: (string | number)[]): string =>
  names.map((name) => COLUMNS[name] ?? name).join(', ');

export const formats = { classic: 'Klassiek', '20-2': '20-2', federation: 'Bond' };

export const refusals: Wordings<SheetCode> = {
  notBytes: 'Het bestand kon niet worden gelezen.',
  tooLarge: 'Het bestand is groter dan 10 MB, en dat is te groot voor een scorelijst.',
  empty: 'Het bestand is leeg.',
  workbook: 'Dit is een werkmap of een archief. Sla het blad op als CSV en importeer dat.',
  tooLargeUnpacked:
    'Uitgepakt is de werkmap groter dan 50 MB, en dat is te groot voor een scorelijst.',
  tooManyCells:
    'De bladen van de werkmap beslaan meer dan 3 miljoen cellen. Haal weg wat ver buiten de tabel staat.',
  oldWorkbook:
    'Dit is een .xls-werkmap, of een met een wachtwoord. Sla hem op als .xlsx zonder wachtwoord, of als CSV.',
  notWorkbook:
    'Dit is geen .xlsx-werkmap, of hij is beschadigd. Sla het blad op als .xlsx of CSV en importeer dat.',
  noResults:
    'Er is geen koprij gevonden. Een lijst heeft een kolom met namen nodig, en een score, de aantallen 2, 3, 4 en 1, of een kolom per spel.',
  noHeader:
    'Er is geen koprij gevonden. Een scorelijst is een CSV-bestand met de kolommen speler, datum, 2, 3, 4, 1 en score.',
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
  ambiguousDate: `Rij {}: de datum ‘{}’ is dubbelzinnig, want uit het bestand blijkt niet of de dag of de maand voorop staat. ${AS_ISO}`,
  noCount: 'Rij {}: het aantal in de {} moet een geheel getal vanaf 0 zijn, maar is leeg.',
  badCount: 'Rij {}: het aantal in de {} moet een geheel getal vanaf 0 zijn, maar is ‘{}’.',
  badScore: 'Rij {}: de score moet een geheel getal of leeg zijn, maar is ‘{}’.',
  badGame: 'Rij {}: ‘{}’, onder ‘{}’, is geen score van een spel.',
  badTotal: 'Rij {}: geen enkel spel levert {} op. Het hoogste is 148, of 156 met bonusschijven.',
  wrongTotal: 'Rij {} geeft ‘{}’ een totaal van {}, maar de spellen komen uit op {}.',
  notTotalInFormat: (row, score, format) =>
    `Rij ${row}: bij ${formats[format as Format]} kan een score van ${score} niet.`,
  absent: 'Rij {}: ‘{}’ heeft geen aantallen en geen score.',
  sumRow: 'Rij {}: ‘{}’ is een optelling, geen speler.',
  summary: 'Rij {} staat boven een tabel die de spellen van een andere samenvat.',
  note: 'Rij {}: ‘{}’ is geen spel.',
  noTable: 'Er staat geen koprij met namen en scores op.',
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
