// Sheets as club secretaries keep them, made up for these tests. See `imported` for how the games are written.
const TITLE = 'Clubavond 6-11-2026';
const HEAD = 'Naam;Bak 1;Bak 2';
const [ANS, BAS, COR] = ['Ans;120;124', 'Bas;98;111', 'Cor;131;107'];
const TWO = ['11-06 Ans 120 124', '11-06 Bas 98 111'];
const THREE = [...TWO, '11-06 Cor 131 107'];
const EVENINGS = [...TWO, '11-13 Ans 130 118', '11-13 Bas 101 99'];

/** Each has its lines or its tabs, its games, and perhaps merged cells. */
export const READ = {
  'places, members’ numbers and a handicap': [
    [
      TITLE,
      'Pl.;Lidnr;Naam;Woonplaats;Leeftijd;Hcp;Bak 1;Bak 2;Totaal;Gem.;Punten',
      '1;104;Ans;Ede;67;5;120;124;244;122,00;10',
      '2;87;Bas;Epe;71;20;98;111;209;104,50;9',
    ],
    TWO,
  ],
  'places without a heading': [[TITLE, ';Naam;Bak 1;Bak 2', `1;${ANS}`, `2;${BAS}`], TWO],
  'a total without a heading': [[TITLE, `${HEAD};`, `${ANS};244`, `${BAS};209`], TWO],
  'the total before the games': [
    [TITLE, 'Naam;Totaal;1e;2e', 'Ans;244;120;124', 'Bas;209;98;111'],
    TWO,
  ],
  'a handicap in the total': [
    [TITLE, `${HEAD};Handicap;Totaal`, `${ANS};4;248`, `${BAS};30;239`],
    TWO,
  ],
  'last season’s average': [
    [TITLE, 'Naam;Gem.;Bak 1;Bak 2', 'Ans;118,4;120;124', 'Bas;103,9;98;111'],
    TWO,
  ],
  'no heading over the names': [[TITLE, ';Spel 1;Spel 2', ANS, BAS], TWO],
  'headings in words': [[TITLE, 'Deelnemer;Eerste bak;Tweede bak', ANS, BAS], TWO],
  'Roman numerals': [[TITLE, 'Sjoeler;Ronde I;Ronde II', ANS, BAS], TWO],
  'one heading for each game': [[TITLE, 'Naam;Score;Score', ANS, BAS], TWO],
  'a board beside each score': [
    [TITLE, 'Naam;Baan;Score;Baan;Score', 'Ans;1;120;2;124', 'Bas;2;98;3;111'],
    TWO,
  ],
  'a margin, and details above the table': [
    [
      ';Sjoelclub De Schijf',
      '',
      ';Datum:;6-11-2026',
      ';Aantal spelers:;24',
      '',
      `;${HEAD}`,
      `;${ANS}`,
      `;${BAS}`,
      '',
      ';Volgende avond: 13-11-2026',
    ],
    TWO,
  ],
  'the year in another title': [['Seizoen 2026/2027', 'Clubavond 6 november', HEAD, ANS, BAS], TWO],
  'absent players': [
    [
      TITLE,
      `${HEAD};Totaal`,
      `${ANS};244`,
      'Dirk;afw;afw;0',
      'Els;;;',
      'Fien;ziek;;',
      'Gijs;0;0;0',
      `${BAS};209`,
      'Cor;-;107;107',
    ],
    [...TWO, '11-06 Cor - 107'],
  ],
  'rows of sums': [
    [
      TITLE,
      HEAD,
      ANS,
      BAS,
      COR,
      '',
      'Totaal;349;342',
      'Gemiddelde per bak;116,33;114',
      'Max;131;124',
      'Min;98;107',
      'Aantal spelers;3;',
    ],
    THREE,
  ],
  'averages without a label': [[TITLE, HEAD, ANS, BAS, COR, ';116;114'], THREE],
  'a player called Max': [
    [TITLE, HEAD, ANS, BAS, 'Max;131;107'],
    [...TWO, '11-06 Max 131 107'],
  ],
  'a Max who equals the best': [
    [TITLE, 'Naam;Score', 'Ans;120', 'Bas;98', 'Max;120', 'Cor;99'],
    ['11-06 Ans 120', '11-06 Bas 98', '11-06 Max 120', '11-06 Cor 99'],
  ],
  'a team called Totaal': [[TITLE, `Team;${HEAD}`, `Totaal Sjoelen;${ANS}`, `Max;${BAS}`], TWO],
  'a title in two cells, and ticks': [
    [';Uitslag;6-11-2026', `${HEAD};Koffie`, `${ANS};2`, `${BAS};1`],
    TWO,
  ],
  'sums at the side': [[TITLE, HEAD, `${ANS};;Hoogste;124`, `${BAS};;Laagste;98`], TWO],
  'teams with their totals': [
    [TITLE, HEAD, ANS, BAS, 'De Schuivers;218;235', COR, 'Dirk;100;102', 'Gladde Plank;231;209'],
    [...THREE, '11-06 Dirk 100 102'],
  ],
  'the class in the corner of each header': [
    [TITLE, 'Klasse A;Bak 1;Bak 2', ANS, '', 'Klasse B;Bak 1;Bak 2', BAS],
    ['11-06 Ans/A 120 124', '11-06 Bas/B 98 111'],
  ],
  'the class once for its players': [
    [TITLE, `Klasse;${HEAD}`, `A;${ANS}`, `;${BAS}`, `B;${COR}`, ';Dirk;100;102'],
    ['11-06 Ans/A 120 124', '11-06 Bas/A 98 111', '11-06 Cor/B 131 107', '11-06 Dirk/B 100 102'],
  ],
  'a final after each class': [
    [TITLE, HEAD, 'Dames', ANS, 'Finale', 'Ans;140;', 'Heren', BAS, 'Finale', 'Bas;133;'],
    ['11-06 Ans/Dames 120 124 | 140', '11-06 Bas/Heren 98 111 | 133'],
  ],
  'classes side by side': [
    [TITLE, 'Klasse A;;;;Klasse B', `${HEAD};;${HEAD}`, `${ANS};;${BAS}`, COR],
    ['11-06 Ans/A 120 124', '11-06 Cor/A 131 107', '11-06 Bas/B 98 111'],
  ],
  'classes side by side, each over its names': [
    [
      TITLE,
      'Dames;Bak 1;Bak 2;;Heren;Bak 1;Bak 2',
      `${ANS};;${BAS}`,
      'Els;80;84;;;;',
      `;;;;${COR}`,
      'Gem. dames;100;104;;Gem. heren;114,5;109',
    ],
    [
      '11-06 Ans/Dames 120 124',
      '11-06 Els/Dames 80 84',
      '11-06 Bas/Heren 98 111',
      '11-06 Cor/Heren 131 107',
    ],
  ],
  'classes over their names, with no gap': [
    [TITLE, 'A-klasse;Bak 1;Bak 2;B-klasse;Bak 1;Bak 2', `${ANS};${BAS}`],
    ['11-06 Ans/A 120 124', '11-06 Bas/B 98 111'],
  ],
  'two clubs side by side': [
    [TITLE, 'De Schijf;Bak 1;Bak 2;;De Plank;Bak 1;Bak 2', `${ANS};;${BAS}`],
    TWO,
  ],
  'the year in the first date only': [
    [
      'Clubavond 26-11-2026',
      HEAD,
      ANS,
      '',
      'Clubavond 3 dec',
      HEAD,
      'Ans;110;114',
      '',
      'Clubavond 7 jan',
      HEAD,
      BAS,
    ],
    ['11-26 Ans 120 124', '12-03 Ans 110 114', '01-07 Bas 98 111'],
  ],
  'ages that look like a season': [['Jeugd 13-14', TITLE, HEAD, ANS, BAS], TWO],
  'two lists with no gap between them': [[TITLE, `${HEAD};${HEAD}`, `${ANS};${BAS}`], TWO],
  'names that resemble other things': [
    [TITLE, HEAD, 'Hoogstede;120;124', 'Piet de Vries;;', 'Jan 2;98;111', 'Tot, Ria;131;107'],
    ['11-06 Hoogstede 120 124', '11-06 Jan 2 98 111', '11-06 Tot, Ria 131 107'],
  ],
  'remarks at the side': [
    [TITLE, 'Deelnemers;2', HEAD, `${ANS};;nieuw lid`, ';;;;Koffie bij Els', BAS],
    TWO,
  ],
  'an empty row under the dates': [
    [';6-11-2026;;13-11-2026', '', `${HEAD};Bak 1;Bak 2`, `${ANS};130;118`, `${BAS};101;99`],
    EVENINGS,
  ],
  'the standings beside the games': [
    [TITLE, `${HEAD};;Pl.;Naam;Totaal`, `${ANS};;1;Ans;244`, `${BAS};;2;Bas;209`],
    TWO,
  ],
  'evenings under each other': [
    [TITLE, HEAD, ANS, BAS, '', 'Clubavond 13-11-2026', HEAD, 'Ans;130;118', 'Bas;101;99'],
    EVENINGS,
  ],
  'the date in the corner of each header': [
    ['6-11-2026;Bak 1;Bak 2', ANS, BAS, '13-11-2026;Bak 1;Bak 2', 'Ans;130;118', 'Bas;101;99'],
    EVENINGS,
  ],
  'dates over the games': [
    [
      ';6-11-2026;;;13-11-2026;;;',
      'Naam;Bak 1;Bak 2;Tot.;Bak 1;Bak 2;Tot.;Eindtotaal',
      `${ANS};244;130;118;248;492`,
      `${BAS};209;101;99;200;409`,
    ],
    EVENINGS,
    ['B1:D1', 'E1:G1'],
  ],
  'dates with numbered games below them': [
    ['Naam;6-11-2026;;13-11-2026;', ';1;2;1;2', `${ANS};130;118`, `${BAS};101;99`],
    EVENINGS,
    ['A1:A2', 'B1:C1', 'D1:E1'],
  ],
  'a date over each pair of games': [
    ['Naam;6-11-2026;;13-11-2026;', `${ANS};130;118`, `${BAS};101;99`],
    EVENINGS,
    ['B1:C1', 'D1:E1'],
  ],
  'a season that goes into the new year': [
    [
      'Competitie 2026-2027',
      'Naam;18 dec;8 jan;Totaal;Avonden;Gem.',
      `${ANS};244;2;122`,
      'Bas;;111;111;1;111',
    ],
    ['12-18 Ans 120', '01-08 Ans 124', '01-08 Bas 111'],
  ],
  'numbered evenings': [
    ['Naam;Avond 1;Avond 2', ANS],
    ['01-01 Ans 120', '01-02 Ans 124'],
  ],
  'a column of evenings': [
    ['Avond;Naam;Score', '1;Ans;120', '2;Ans;124'],
    ['01-01 Ans 120', '01-02 Ans 124'],
  ],
  'the qualifying games and a final': [
    [TITLE, ';Voorronde;;Finale;', 'Naam;Bak 1;Bak 2;Bak 1;Bak 2', `${ANS};140;138`, `${BAS};;`],
    ['11-06 Ans 120 124 | 140 138', TWO[1]],
    ['B2:C2', 'D2:E2'],
  ],
  'counts for each game': [
    [
      TITLE,
      ';Spel 1;;;;;Spel 2;;;;;',
      'Naam;2;3;4;1;Score;2;3;4;1;Score;Totaal',
      'Ans;6;6;6;6;120;6;6;7;6;124;244',
      'Bas;5;4;8;4;98;;;;;;98',
    ],
    [TWO[0], '11-06 Bas 98'],
    ['B2:F2', 'G2:K2'],
  ],
  'a running total': [
    [
      'Datum;Naam;Spel;Score;Totaal',
      '6-11-2026;Ans;1;120;120',
      ';;2;124;244',
      ';Bas;1;98;98',
      ';;2;111;209',
    ],
    TWO,
  ],
  'two series under each other': [
    [TITLE, 'Ronde 1', HEAD, ANS, 'Ronde 2', HEAD, 'Ans;130;118'],
    ['11-06 Ans 120 124 130 118'],
  ],
  'two rows for each player': [
    [
      TITLE,
      'Naam;Serie;Bak 1;Bak 2;Totaal;Eindtotaal',
      'Ans;1;120;124;244;492',
      ';2;130;118;248;',
      'Bas;1;98;111;209;409',
      ';2;101;99;200;',
    ],
    ['11-06 Ans 120 124 130 118', '11-06 Bas 98 111 101 99'],
    ['A3:A4', 'F3:F4', 'A5:A6', 'F5:F6'],
  ],
  'a form’s answers': [
    [
      'Tijdstempel;Datum;Naam;Score;Opmerkingen',
      '7-11-2026 09:12:44;6-11-2026;Ans;120;nieuwe schijven',
      '7-11-2026 09:13:10;6-11-2026;Ans;124;',
    ],
    [TWO[0]],
  ],
  'English headings': [
    [
      'Club night, November 6, 2026',
      'Rank;Player;Game 1;Game 2;Total;Average;Best',
      `1st;${ANS};244;122;124`,
      `2nd;${BAS};209;104.5;111`,
    ],
    TWO,
  ],
  'a tab for each class, and one for all': [
    {
      Totaal: [TITLE, HEAD, ANS, BAS, COR],
      'Klasse A': [TITLE, HEAD, ANS, COR],
      'B-klasse': [TITLE, HEAD, BAS],
    },
    ['11-06 Ans/A 120 124', '11-06 Cor/A 131 107', '11-06 Bas/B 98 111'],
  ],
  'a tab for each evening, the standings and the members': [
    {
      Stand: ['Pl.;Naam;Totaal;Gem.', '1;Ans;492;123', '2;Bas;409;102,25'],
      '6-11-2026': [HEAD, ANS, BAS],
      '13-11-2026': [HEAD, 'Ans;130;118', 'Bas;101;99'],
      Leden: ['Naam;Adres;Huisnummer;Leeftijd', 'Ans;Dorpsstraat;112;67'],
    },
    EVENINGS,
  ],
  'tabs with numbered evenings': [
    { 'Avond 1': [HEAD, ANS, BAS], 'Avond 2': [HEAD, ANS, BAS] },
    ['01-01 Ans 120 124', '01-01 Bas 98 111', '01-02 Ans 120 124', '01-02 Bas 98 111'],
  ],
};

/** Each has its lines or its tabs, the code and the cell of its first question, and an answer with the games that it gives. */
export const ASKED = {
  'a column with an unknown heading': [
    [TITLE, `${HEAD};Extra`, `${ANS};133`],
    'unknownColumn D3',
    'game',
    ['11-06 Ans 120 124 133'],
  ],
  'a score past the last heading': [
    [TITLE, HEAD, ANS, `${BAS};140`],
    'unknownColumn D4',
    'unused',
    TWO,
  ],
  'a score with a star in a spare column': [
    [TITLE, HEAD, ANS, `${BAS};148*`],
    'unknownColumn D4',
    'unused',
    TWO,
  ],
  'a caption that could be a class': [
    [TITLE, HEAD, 'Klasse A', ANS, 'Toppers', BAS],
    'caption A5',
    'class',
    ['11-06 Ans/A 120 124', '11-06 Bas/Toppers 98 111'],
  ],
  'games that may not count': [
    [TITLE, HEAD, ANS, 'Buiten mededinging', BAS],
    'caption A4',
    'unused',
    TWO,
  ],
  'a score in a note': [
    [TITLE, HEAD, ANS, BAS, 'Cor gooide later nog 131'],
    'caption A5',
    'unused',
    TWO,
  ],
  'a game above the header': [[TITLE, COR, HEAD, ANS, BAS], 'stray B2', 'unused', TWO],
  'a forgotten name': [[TITLE, HEAD, ANS, ';77;88', BAS, COR], 'noPlayer A4', 'unused', THREE],
  'a row of handicaps': [[TITLE, HEAD, ANS, BAS, 'Handicap;44;50'], 'notAPlayer A5', 'unused', TWO],
  'averages under a name': [
    [TITLE, HEAD, ANS, BAS, COR, 'De Schijf;116;114'],
    'likeSums B6',
    'sum',
    THREE,
  ],
  'a team’s total that could be a game': [
    [
      TITLE,
      `${HEAD};Totaal`,
      `${ANS};244`,
      `${BAS};209`,
      'Ede;218;235;453',
      'Kees;60;70;130',
      'Truus;70;64;134',
      'Epe;130;134;264',
    ],
    'likeSums B8',
    'sum',
    [...TWO, '11-06 Kees 60 70', '11-06 Truus 70 64'],
  ],
  'a total over its team': [
    [TITLE, HEAD, ANS, 'Epe;130;134', 'Kees;60;70', 'Truus;70;64', BAS],
    'likeSums B4',
    'sum',
    [TWO[0], '11-06 Kees 60 70', '11-06 Truus 70 64', TWO[1]],
  ],
  'the best games over their players': [
    [TITLE, HEAD, 'Ede;131;124', ANS, BAS, COR],
    'likeSums B3',
    'sum',
    THREE,
  ],
  'last year’s scores': [
    [TITLE, HEAD, ANS, 'Vorig jaar;100;105', BAS],
    'notAPlayer A4',
    'unused',
    TWO,
  ],
  'a phrase under the players': [
    [TITLE, HEAD, ANS, BAS, 'Beoogd resultaat;100;105'],
    'notAPlayer A5',
    'unused',
    TWO,
  ],
  'a row far too low for games': [
    [TITLE, HEAD, ANS, 'Extra;5;8', BAS],
    'notAPlayer A4',
    'unused',
    TWO,
  ],
  'a target beside another table’s player': [
    [TITLE, `${HEAD};;${HEAD}`, `${ANS};;${BAS}`, `Te gooien;95;99;;${COR}`],
    'notAPlayer A4',
    'unused',
    THREE,
  ],
  'a shorter second table': [
    [TITLE, `${HEAD};Bezoek;Bak 1;Bak 2`, `${ANS};${COR}`, BAS, 'Dirk;100;102'],
    'unknownText D3',
    'player',
    [...TWO, '11-06 Dirk 100 102', THREE[2]],
  ],
  'a date outside the title’s season': [
    ['Competitie 2026-2027', 'Naam;6-11-2027;13-11-2026', ANS],
    'outOfSeason B2',
    'unused',
    ['11-13 Ans 124'],
  ],
  'a wrong total': [
    [TITLE, `${HEAD};Totaal`, `${ANS};244`, `${BAS};219`],
    'wrongTotal D4',
    'player',
    TWO,
  ],
  'a wrong average': [
    [TITLE, `${HEAD};Gem.`, `${ANS};122`, `${BAS};109,5`],
    'wrongAverage D4',
    'player',
    TWO,
  ],
  'totals of two games that look like one': [
    [TITLE, 'Naam;Ronde 1;Ronde 2;Gem.', 'Kim;120;124;61'],
    'averageOfMore D3',
    'unused',
    [],
  ],
  'an opponent in each row': [
    ['Clubavond 6 november 2026', 'Thuis;Score;Uit;Score', 'Ans;120;Bas;98'],
    'unknownText C3',
    'player',
    ['11-06 Ans 120', '11-06 Bas 98'],
  ],
  'the turns of one game': [[TITLE, 'Naam;Beurt 1;Beurt 2;Beurt 3', 'Ans;64;36;20'], 'turns B3'],
  'averages in whole numbers': [['Gemiddelden 2026', 'Naam;6 nov;13 nov', ANS], 'otherTitle B3'],
  'a note with a date': [
    [TITLE, HEAD, ANS, 'Cor haalt in op 13-11-2026', BAS],
    'caption A4',
    'unused',
    TWO,
  ],
  'an unknown class above the header': [
    [TITLE, 'Toppers', HEAD, ANS, 'Klasse B', BAS],
    'caption A2',
    'class',
    ['11-06 Ans/Toppers 120 124', '11-06 Bas/B 98 111'],
  ],
  'half a list beside a whole one': [
    [TITLE, `Bak 1;Bak 2;;${HEAD}`, `120;124;;${BAS}`],
    'apart A3',
  ],
  'dates over the middle of their games': [
    [';;6-11-2026;;;13-11-2026', `${HEAD};Bak 3;Bak 1;Bak 2;Bak 3`, `${ANS};99;130;118;101`],
    'undated B3',
  ],
  'a last row that may be Max or the maximum': [
    [TITLE, HEAD, ANS, BAS, 'Max;120;124'],
    'likeSums B5',
    'sum',
    TWO,
  ],
  'the rota': [[TITLE, 'Naam;Ronde 1;Ronde 2', 'Ans;1;2', 'Bas;2;3'], 'rankingPoints B3'],
  'points for each evening': [
    ['Naam;6-11-2026;13-11-2026;Totaal', 'Ans;25;23;48', 'Bas;24;25;49'],
    'rankingPoints B2',
  ],
  'points that count down': [
    [TITLE, 'Naam;Punten', 'Ans;100', 'Bas;99', 'Cor;98', 'Dirk;97'],
    'rankingPoints B3',
  ],
  'dates under an unknown heading': [
    ['Wanneer;Naam;Score', '6-11-2026;Ans;120', '13-11-2026;Ans;124'],
    'unknownDates A2',
    'date',
    ['11-06 Ans 120', '11-13 Ans 124'],
  ],
  'last names without a heading': [
    [TITLE, 'Naam;;Score', 'Jan;Smit;120', 'Jan;Visser;98'],
    'unknownText B3',
    'last',
    ['11-06 Jan Smit 120', '11-06 Jan Visser 98'],
  ],
  'dates without a year': [['Naam;18 dec;8 jan', ANS], 'noYear B1'],
  'one year for a winter': [['Competitie 2026', 'Naam;18 dec;8 jan', ANS], 'noYear B2'],
  'a column for each player': [
    ['Datum;Ans', '6-11-2026;120'],
    'missingColumns B2',
    'playerGames',
    ['11-06 Ans 120'],
  ],
  'a tab with the title of the evening before': [
    {
      '6-11-2026': [TITLE, HEAD, ANS, BAS],
      '13-11-2026': [TITLE, HEAD, 'Ans;130;118', 'Bas;101;99'],
    },
    'twoDates A1',
    'unused',
    EVENINGS,
  ],
  'a row that two tabs have': [
    { Uitslag: [TITLE, HEAD, ANS, BAS], Later: [TITLE, HEAD, BAS, COR] },
    'repeatedRow B3',
    'unused',
    THREE,
  ],
  'single scores beside a table of games': [
    [TITLE, HEAD, ANS, BAS, '', 'Naam;Score', 'Cor;131'],
    'notSummary B7',
    'game',
    [...TWO, '11-06 Cor 131'],
  ],
};
