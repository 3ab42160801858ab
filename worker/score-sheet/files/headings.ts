// The words that head a column.
import { plain, readWhole } from './cells.ts';
import { daysIn, isDate } from './dates.ts';

export const COUNTS = ['2', '3', '4', '1'] as const;
export const COLUMNS = ['player', 'date', ...COUNTS, 'score'] as const;
export const NAME_PARTS = ['first', 'initials', 'infix', 'last'] as const;
/** What an export needs besides, to give an event whole. */
export const EVENT_COLUMNS = [
  'event',
  'class',
  'round',
  'number',
  'board',
  'from',
  'until',
  'setUp',
] as const;

/** What a column holds. */
export type Role =
  | (typeof COLUMNS | typeof NAME_PARTS | typeof EVENT_COLUMNS)[number]
  | 'format'
  | 'evening'
  // How many games the total beside it is of.
  | 'gameCount'
  // Of these a row can have many. Under `playerGames`, the heading is the player's name.
  | 'game'
  | 'finalGame'
  | 'playerGames'
  | 'total'
  | 'average'
  | 'extreme'
  | 'unused';

/** What a heading says. The cells below settle whether points are a game, and the like. */
export type Kind = Exclude<Role, 'playerGames'> | 'points' | 'tally' | 'figure' | 'day';

export interface Heading {
  kind: Kind;
  dutch: boolean;
}

/** Those in the second place make a sheet Dutch, which settles the order of its dates. */
const NAMES: Partial<Record<Kind, [any: string, dutch?: string]>> = {
  player: [
    'player players name names playername fullname participant member competitor who',
    'speler spelers naam namen spelernaam spelersnaam naamspeler deelnemer deelnemers naamdeelnemer speelster sjoeler sjoelers volledigenaam wie',
  ],
  date: ['date dateplayed playedon', 'datum speeldatum wedstrijddatum gespeeldop'],
  evening: ['evening night day week avond speelavond clubavond dag speeldag weeknr'],
  2: ['2s two twos gate2 compartment2', 'twee tweeen vak2 poort2'],
  3: ['3s three threes gate3 compartment3', 'drie drieen vak3 poort3'],
  4: ['4s four fours gate4 compartment4', 'vier vieren vak4 poort4'],
  1: ['1s one ones gate1 compartment1', 'een enen vak1 poort1'],
  score: ['score scores result', 'uitslag resultaat'],
  points: ['points pts', 'punten pnt ptn pt aantalpunten'],
  total: ['total tot sum', 'totaal som'],
  average: ['avg ave mean gem gemid moyenne moy'],
  extreme: [
    'best worst max min high low beste slechtste hoog laag hs afvaller schrap schrapresultaat dropped',
  ],
  tally: [
    'games played rounds evenings count n aantal spellen bakken beurten partijen gespeeld rondes ronden avonden series',
  ],
  first: ['firstname givenname forename voornaam roepnaam'],
  initials: ['initials voorletters'],
  infix: ['infix middlename tussenvoegsel tussenvoegsels tussenv tv voorvoegsel voorvoegsels'],
  last: ['lastname surname familyname achternaam familienaam'],
  format: ['format spelvorm'],
  event: ['event evenement toernooi tournament'],
  class: ['class klasse klas kl category categorie cat'],
  round: ['round ronde serie'],
  number: ['game spel gamenumber spelnummer spelnr beurt partij'],
  board: ['board bak baknummer baknr'],
  from: ['fromgame vanafspel'],
  until: ['untilgame totenmetspel'],
  setUp: ['setup opzet'],
  game: ['gametotal'],
  finalGame: ['final finale'],
  unused: [
    'pl plts pos positie position nr no num id index rang volgorde lid ' +
      'baan lane tafel table team ploeg groep group poule pool club vereniging dorp town city ' +
      'age jaar year maand month tijd time tel adres address email mail geslacht gender sex mv ' +
      'hcp hc par pr pb record bonus correctie toeslag aftrek straf penalty diff achterstand gap ' +
      'sets discs schijven stenen rest over mis missed prijs prize inleg fee paid betaald ' +
      'aanwezig present poging attempt wedstrijd match duur duration ' +
      'note notes opm info jury teller schrijver scorer won lost winst verlies gewonnen verloren',
  ],
};

/** For longer headings, in this order. “Totaal vorig jaar” is not this sheet's total. */
const PATTERNS: [RegExp, Kind][] = [
  [/^finale?(?:game|spel|bak|ronde)?\d{1,3}$|^f\d$|^finale?(?:score|spel|bak)$/, 'finalGame'],
  [
    /vorig|previous|last(?:year|season|week)|seizoen|season|cumul|^start|^begin|^oud|^nieuw|handicap|percent|verschil|difference|persoonlijk|personal/,
    'unused',
  ],
  [/gemiddeld|average|^gem(?:\d|per|score|bak|spel|avond|totaal)|(?:avond|dag|tot)gem$/, 'average'],
  [/hoogste|laagste|highest|lowest|^(?:beste?|max|min|top)(?:score|game|bak|spel)/, 'extreme'],
  [/^(?:aantal|numberof|noof)|(?:games|rounds)played|^gespeelde/, 'tally'],
  [
    /^(?:sub|eind|dag|avond|tussen|grand|series?|ronde)?tot(?:aa?l)?(?:score|punten|points|generaal|avond|finale?|voorronde|(?:series?|ronde|round|avond)?\d{1,2})?$|^eindscore$/,
    'total',
  ],
  [
    /schijven|discs|plaats|^place|rank|klassement|stand$|standing|(?:nummer|number|nr|code)$|^(?:member|player|speler|user)(?:id|no)$|leeftijd|geb(?:oorte|oren|datum)|birth|telefoon|phone|mobiel|opmerking|bijzonderhe|notitie|toelichting|remark|comment|contributie|bedrag|(?:wedstrijd|competitie|bonus|straf|comp|wed|match|league)(?:punten|pnt|points)/,
    'unused',
  ],
  [
    /^(?:(?:speel|club)?avond|(?:speel)?dag|week|wk|evening|night|day)\d{1,3}$|^\d{1,2}(?:e|ste|de)avond$/,
    'day',
  ],
];

const HEADINGS = new Map<string, Heading>(
  Object.entries(NAMES).flatMap(([kind, lists]) =>
    lists.flatMap(
      (names, language) =>
        names
          ?.split(' ')
          .map((name) => [name, { kind: kind as Kind, dutch: language === 1 }] as const) ?? [],
    ),
  ),
);

const GAME = '(?:game|round|board|score|series?|(bak|spel|ronde|beurt|partij|worp|baan))';
const NUMBERED_GAME = new RegExp(
  `^(?:score|punten)?(?:${GAME}|[bgrs])(?:nr)?\\d{1,3}$|^\\d{1,3}(?:e|ste?|de|nd|rd|th)${GAME}?$`,
);
const ORDINALS = ['eerste first', 'tweede second', 'derde third', 'vierde fourth', 'vijfde fifth'];
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];

/** “Eerste bak” and “Bak II”, with figures. */
export const withFigures = (text: string): string =>
  text
    .replace(/^\p{L}+(?= (?!na))/u, (word) => {
      const at = ORDINALS.findIndex((names) => names.split(' ').includes(word.toLowerCase()));
      return at < 0 ? word : `${at + 1}e`;
    })
    .replace(/ ([ivx]+)$/i, (all, numeral: string) =>
      ROMAN.includes(numeral.toLowerCase()) ? ` ${ROMAN.indexOf(numeral.toLowerCase()) + 1}` : all,
    );

const LONGEST = 80;

/** It takes the character before the number, because Safari 16.0 cannot look behind. */
const SO_MANY =
  /(?:\b(?:over|van|of|uit) |(^|[^\d/.,-]))(\d{1,3}) ?(?:bakken|spellen|partijen|games)\b/i;
const RANGE = /^(?:bak(?:ken)?|spellen|games) ?(\d{1,2}) ?(?:[-–]|t\/m|to) ?(\d{1,2})$/i;
/** “Beste 4”, or “Totaal zonder slechtste”. */
const WITHOUT_WORST =
  /^(?:(?:totaa?l|som|sum)\W+(?:van |of )?(?:de |the )?)?(?:beste? [2-9]\b|best \d\d|beste \d\d|\d+ beste?\b|(?:zonder|without) )|^totaa?l\b.*(?:slechtste|laagste|worst|lowest)/i;

/** The 10 of “Ronde 1 (10 bakken)” or “Bak 11-20”, if it is more than one. */
export function gamesNamedIn(text: string): number | undefined {
  const [, first, last] = (RANGE.exec(text) ?? []).map(Number);
  // Series of one length follow each other from the first game, as a date's figures seldom do.
  const games =
    (first - 1) % (last - first + 1) === 0 ? last - first + 1 : Number(SO_MANY.exec(text)?.[2]);
  return games > 1 ? games : undefined;
}

/** The date in a heading, as it is written. */
export function dateInHeading(cell: string): string | undefined {
  const text = plain(cell.slice(0, LONGEST));
  if (!/\d/.test(text) || (RANGE.test(text) && gamesNamedIn(text))) return undefined;
  return isDate(text) ? text : daysIn(text)[0];
}

/** Letter case, accents, punctuation and a remark in brackets do not count. */
export function readHeading(cell: string): Heading | undefined {
  const text = cell.length > LONGEST ? '' : plain(cell);
  if (text === '') return undefined;
  if (/^[#%€±]$|^\+\/-$/.test(text)) return { kind: 'unused', dutch: false };
  if (WITHOUT_WORST.test(text)) return { kind: 'total', dutch: false };
  if (gamesNamedIn(text)) {
    const rest = text
      .replace(RANGE, '')
      .replace(SO_MANY, '$1')
      .replace(/\(\s*\)/, '')
      .trim();
    return /^(?:series?|ronde|round)?$/i.test(rest)
      ? { kind: 'game', dutch: false }
      : readHeading(rest);
  }
  const date = dateInHeading(text);
  if (!date && readWhole(text) !== null) return { kind: 'figure', dutch: false };
  const name = withFigures(date ? text.replace(date, '').trim() : text)
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?!^)\(.*\)|[^a-z0-9]/g, '');
  const game = /^\d+\W+\d+$|\d\W+\d+$/.test(text) && !date ? null : NUMBERED_GAME.exec(name);
  if (game) return { kind: 'game', dutch: Boolean(game[1] ?? game[2]) };
  if (/^[1-4]$/.test(name) && !date) return { kind: 'figure', dutch: false };
  const kind = HEADINGS.has(name) ? undefined : PATTERNS.find(([words]) => words.test(name))?.[1];
  const heading = kind ? { kind, dutch: false } : HEADINGS.get(name);
  const isDay = date && (name.length <= 2 || ['evening', 'date'].includes(heading?.kind ?? ''));
  return isDay ? { kind: 'day', dutch: false } : heading;
}
