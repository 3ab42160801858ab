// Sheets with totals of several games, or with the worst games dropped, made up for these tests.
// A result is written as “Ans 1342/10”: the player, the score, and its games if those are several.
const TITLE = 'Clubavond 6-11-2026';
const ROUNDS = 'Naam;Ronde 1;Ronde 2';
const [ANS, BEA] = ['Ans;1342;1377', 'Bea;1384;1331'];
const TENS = 'Ans 1342/10, Ans 1377/10, Bea 1384/10, Bea 1331/10';
const FIRST = 'Ans 1342/10, Bea 1384/10';
const DAYS = 'Naam;6-11-2026;13-11-2026;20-11-2026';
const FOUR = 'Naam;Spel 1;Spel 2;Spel 3;Spel 4';
const [AART, BAS] = ['Aart;128;127;90;126', 'Bas;140;120;121;104'];
const EIGHT = 'Aart 128, Aart 127, Aart 90, Aart 126, Bas 140, Bas 120, Bas 121, Bas 104';
const PAIRS = 'Ans 120, Ans 124, Bas 98, Bas 111';
const GAMES = [TITLE, 'Naam;Bak 1;Bak 2', 'Ans;120;124', 'Bas;98;111'];

/** Each has its lines or its tabs, its results, and how many are dropped. */
export const READ = {
  'the number in each heading': [
    [TITLE, 'Naam;Ronde 1 (10 bakken);Ronde 2 (10 bakken);Totaal', `${ANS};2719`, `${BEA};2715`],
    TENS,
  ],
  'the number for a heading': [[TITLE, 'Naam;10 bakken', 'Ans;1342', 'Bea;1384'], FIRST],
  'a range of games in each heading': [[TITLE, 'Naam;Bak 1-10;Bak 11 t/m 20', ANS, BEA], TENS],
  'a total over so many': [[TITLE, 'Naam;Totaal over 10 spellen', 'Ans;1342', 'Bea;1384'], FIRST],
  'a shorter final': [
    [TITLE, 'Naam;1e 10 bakken;Finale (5 bakken)', 'Ans;1342;660', 'Bea;1384;'],
    'Ans 1342/10, Ans 660/5, Bea 1384/10',
  ],
  'the number in the title': [[TITLE, 'Series van 10 bakken', ROUNDS, ANS, BEA], TENS],
  'points between the thousands': [
    [
      TITLE,
      `${ROUNDS};Totaal;Gem.`,
      'Ans;1.342;1.377;2.719;135,95',
      'Bea;1.384;1.331;2.715;135,75',
    ],
    TENS,
  ],
  'a count of all the games': [[TITLE, `${ROUNDS};Bakken`, `${ANS};20`, `${BEA};20`], TENS],
  'a final of one game in the average': [
    [TITLE, `${ROUNDS};Finale;Gem.`, `${ANS};130;135,67`, `${BEA};140;135,95`],
    'Ans 1342/10, Ans 1377/10, Ans 130, Bea 1384/10, Bea 1331/10, Bea 140',
  ],
  'evenings that were missed': [
    [
      `${DAYS};Totaal;Gem.`,
      'Ans;1000;afw;1020;2020;101',
      'Bea;0;950;;950;95',
      'Totaal;1000;950;1020;2970;',
    ],
    'Ans 1000/10, Ans 1020/10, Bea 950/10',
  ],
  'low series of two': [
    [TITLE, `${ROUNDS};Gem.`, 'Kim;120;124;61', 'Lot;150;101;62,75'],
    'Kim 120/2, Kim 124/2, Lot 150/2, Lot 101/2',
  ],
  'a row for each result': [
    [
      'Datum;Naam;Aantal spellen;Totaal',
      '6-11-2026;Ans;10;1200',
      '6-11-2026;Bas;1;98',
      '13-11-2026;Ans;8;990',
      '13-11-2026;Bas;2;150',
    ],
    'Ans 1200/10, Bas 98, Ans 990/8, Bas 150/2',
  ],
  'a season in a row': [
    ['Player;Games;Total;Average', 'Ann;50;5120;102.4', 'Bob;45;4410;98'],
    'Ann 5120/50, Bob 4410/45',
  ],
  'only a total and an average': [
    [TITLE, 'Naam;Totaal;Gem.', 'Ans;1342;134,2', 'Bea;1001;125,13'],
    'Ans 1342/10, Bea 1001/8',
  ],
  'an overview of another tab’s games': [
    { Avond: GAMES, Overzicht: ['Naam;6-11-2026;Gem.', 'Ans;244;122', 'Bas;209;104,5'] },
    PAIRS,
  ],
  'standings of evenings’ totals': [
    {
      'Avond 1': ['Naam;Bakken;Totaal', 'Ans;10;1342', 'Bea;10;1384'],
      Stand: ['Naam;Bakken;Totaal', 'Bea;10;1384', 'Ans;10;1342'],
    },
    FIRST,
  ],
  'a number of games over single games': [
    ['Clubavond 6-11-2026, 2 bakken per speler', ...GAMES.slice(1)],
    PAIRS,
  ],
  'the worst dropped, also from the average': [
    [TITLE, `${FOUR};Totaal;Gem.`, `${AART};381;127`, `${BAS};381;127`],
    EIGHT,
    1,
  ],
  'the worst two dropped': [[TITLE, `${FOUR};Totaal`, `${AART};255`, `${BAS};261`], EIGHT, 2],
  'the best three beside the total': [
    [TITLE, `${FOUR};Totaal;Laagste;Beste 3`, `${AART};471;90;381`, `${BAS};485;104;381`],
    EIGHT,
    1,
  ],
  'a missed game as the worst': [
    [TITLE, `${FOUR};Totaal zonder slechtste`, `${AART};381`, 'Bas;140;-;121;104;365'],
    EIGHT.replace('Bas 120, ', ''),
    1,
  ],
};

/** Each has its lines or its tabs, its question, and perhaps a number of games that answers it with the results. */
export const ASKED = {
  'no number of games': [
    [TITLE, `${ROUNDS};Totaal`, `${ANS};2719`, `${BEA};2715`],
    'seriesTotals B3',
    10,
    TENS,
  ],
  'an average of the series themselves': [
    [TITLE, `${ROUNDS};Gem.`, `${ANS};1359,5`, `${BEA};1357,5`],
    'seriesTotals B3',
    10,
    TENS,
  ],
  'last season’s average': [
    [TITLE, `${ROUNDS};Gem.`, `${ANS};131,2`, `${BEA};128,7`],
    'seriesTotals B3',
    10,
    TENS,
  ],
  'a title that may be of both series': [
    [`${TITLE} over 20 bakken`, ROUNDS, ANS, BEA],
    'seriesTotals B3',
    10,
    TENS,
  ],
  'a count of evenings': [
    [TITLE, 'Naam;Avonden;Totaal', 'Ans;10;1342', 'Bea;10;1384'],
    'seriesTotals C3',
    10,
    FIRST,
  ],
  'series of two around the best score': [
    [TITLE, ROUNDS, 'Kim;150;170', 'Lot;141;133', 'Mia;182;149'],
    'seriesTotals B5',
    2,
    'Kim 150/2, Kim 170/2, Lot 141/2, Lot 133/2, Mia 182/2, Mia 149/2',
  ],
  'low scores beside more games': [
    [TITLE, `${ROUNDS};Spellen`, 'Kim;120;124;4'],
    'maybeSeries B3',
    2,
    'Kim 120/2, Kim 124/2',
  ],
  'a single score beside a number of games': [
    [TITLE, 'Naam;Score;Games', 'Ans;120;10', 'Bas;98;10'],
    'maybeSeries B3',
    1,
    'Ans 120, Bas 98',
  ],
  'low scores under a title of series': [
    [TITLE, 'Series van 2 bakken', 'Naam;Serie 1;Serie 2', 'Kim;120;124'],
    'maybeSeries B4',
    2,
    'Kim 120/2, Kim 124/2',
  ],
  'a lone total': [[TITLE, 'Naam;Totaal', 'Ans;1342'], 'seriesTotals B3', 10, 'Ans 1342/10'],
  'a slip among single games': [[...GAMES, 'Cor;1200;107'], 'badTotal B5'],
  'a lost digit': [[TITLE, 'Naam;10 bakken', 'Ans;1342', 'Bea;138', 'Cis;1350'], 'lowSeries B4'],
  'a total that is too high': [
    [TITLE, 'Naam;Bakken;Totaal', 'Ans;10;1342', 'Bea;5;1384'],
    'badSeries C4',
  ],
  'a total without its count': [
    [TITLE, 'Naam;Bakken;Totaal', 'Ans;10;1342', 'Bea;;1384'],
    'noGames B4',
  ],
  'a shorter evening': [
    [
      `${DAYS};Totaal;Gem.`,
      'Ans;1000;990;1010;3000;100',
      'Bea;900;910;890;2700;90',
      'Cis;1000;800;1000;2800;100',
    ],
    'wrongAverage F4',
  ],
  'running totals across': [
    [`${DAYS};Gem.`, 'Ans;1000;2020;3000;100', 'Bea;900;1850;2700;90'],
    'runningTotals D2',
  ],
  'running totals down': [
    ['Datum;Naam;Bakken;Totaal', '6-11-2026;Ans;10;1000', '13-11-2026;Ans;20;2020'],
    'runningTotals D2',
  ],
  'running totals on a tab for each evening': [
    {
      'Avond 1': ['Naam;Bakken;Totaal', 'Ans;10;1000'],
      'Avond 2': ['Naam;Bakken;Totaal', 'Ans;20;2020'],
    },
    'maybeTwice C2',
  ],
  'totals under an unknown heading': [
    [TITLE, 'Naam;10 bakken;Barrage', 'Ans;1342;402', 'Bea;1384;399'],
    'unknownColumn C3',
  ],
  'an overview that differs from the games': [
    { Avond: GAMES, Overzicht: ['Naam;6-11-2026 (2 bakken)', 'Ans;250', 'Bas;215'] },
    'maybeTwice B2',
  ],
  'one total that misses a game': [
    [TITLE, `${FOUR};Totaal`, `${AART};381`, `${BAS};485`],
    'dropsWorst F3',
  ],
  'one total that drops nothing': [
    [TITLE, `${FOUR};Totaal`, `${AART};381`, `${BAS};381`, 'Cor;99;111;103;117;430'],
    'wrongTotal F5',
  ],
};
