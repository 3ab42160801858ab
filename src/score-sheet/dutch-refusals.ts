import type { Format } from '../../worker/score-sheet/formats.ts';
import { inFours, type SheetCode } from '../../worker/score-sheet/reasons.ts';
import type { Wordings } from '../../worker/wording.ts';
import { numbersIn } from '../shell/language/numbers.ts';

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
