import type { Format } from '../../worker/score-sheet/formats.ts';
import type { Fault } from '../../worker/score-sheet/refusals.ts';
import { numbersIn } from '../shell/language/numbers.ts';

const { plural } = numbersIn('nl');

const MOST_NAMED = 10;
const AS_ISO = 'Schrijf hem als JJJJ-MM-DD.';
const COLUMNS: Record<string, string | undefined> = { player: 'speler', date: 'datum' };

const quote = (text: string): string => `‘${text.length > 40 ? `${text.slice(0, 40)}…` : text}’`;
const columns = (names: string[]): string => names.map((name) => COLUMNS[name] ?? name).join(', ');

function disagreements({ rows }: Extract<Fault, { code: 'disagree' }>): string {
  const named = rows.slice(0, MOST_NAMED).map(({ row, player, written, score }) => {
    return `Rij ${row} geeft ${quote(player)} een score van ${written}, maar de aantallen komen uit op ${score}.`;
  });
  const more = rows.length - named.length;
  if (more > 0) named.push(`Nog ${more} ${plural(more, 'rij klopt', 'rijen kloppen')} niet.`);
  return `${named.join(' ')} Verbeter de aantallen of de score, of laat de score leeg.`;
}

export function explainInDutch(fault: Fault, formats: Record<Format, string>): string {
  switch (fault.code) {
    case 'notBytes':
      return 'Het bestand kon niet worden gelezen.';
    case 'tooLarge':
      return 'Het bestand is groter dan 10 MB, en dat is te groot voor een scorelijst.';
    case 'empty':
      return 'Het bestand is leeg.';
    case 'workbook':
      return 'Dit is een werkmap of een archief. Sla het blad op als CSV en importeer dat.';
    case 'noHeader':
      return 'Er is geen koprij gevonden. Een scorelijst is een CSV-bestand met de kolommen speler, datum, 2, 3, 4, 1 en score.';
    case 'missingColumns':
      return `Rij ${fault.row}, de koprij, heeft geen kolom voor: ${columns(fault.columns)}.`;
    case 'doubleColumns':
      return `Rij ${fault.row}, de koprij, heeft meer dan één kolom voor: ${columns(fault.columns)}.`;
    case 'quotes':
      return `In rij ${fault.row} wordt een aanhalingsteken niet aan het eind van de cel gesloten.`;
    case 'separator':
      return `Rij ${fault.row} heeft een ander scheidingsteken dan de koprij, of staat helemaal tussen aanhalingstekens.`;
    case 'noPlayer':
      return `Rij ${fault.row} heeft geen speler.`;
    case 'noDate':
      return `Rij ${fault.row} heeft geen datum.`;
    case 'badDate':
      return `Rij ${fault.row}: ${quote(fault.text)} is geen datum. ${AS_ISO}`;
    case 'notDayFirst':
      return `Rij ${fault.row}: ${quote(fault.text)} is geen datum in de volgorde dag-maand-jaar, die hoort bij een lijst met puntkomma’s of Nederlandse koppen. ${AS_ISO}`;
    case 'ambiguousDate':
      return `Rij ${fault.row}: de datum ${quote(fault.text)} is dubbelzinnig, want uit het bestand blijkt niet of de dag of de maand voorop staat. ${AS_ISO}`;
    case 'badCount':
      return `Rij ${fault.row}: het aantal in de ${fault.compartment} moet een geheel getal vanaf 0 zijn, maar is ${fault.text ? quote(fault.text) : 'leeg'}.`;
    case 'badScore':
      return `Rij ${fault.row}: de score moet een geheel getal of leeg zijn, maar is ${quote(fault.text)}.`;
    case 'tooManyDiscs':
      return `Rij ${fault.row} heeft ${fault.discs} schijven. Een spel heeft er hooguit 30, met alleen na een 148 een of twee bonusschijven.`;
    case 'notInFormat':
      return `Rij ${fault.row} heeft ${fault.discs} schijven, maar de spelvorm ${formats[fault.format]} heeft er maar ${fault.most}. Verbeter de aantallen of de spelvorm.`;
    case 'disagree':
      return disagreements(fault);
  }
}
