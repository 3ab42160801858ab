// Seeded publications of the sizes that clubs have.
import { pick, seeded } from '../../../../worker/random.ts';

const FIRST =
  `Anna Bram Cor Daan Els Femke Gerrit Hanneke Ineke Jan Kees Lies Marijke Niels Otto Piet
  Ria Sjoerd Tineke Wim Şeyma Joost Klaas Geertje Sietske Douwe Henk Truus Bep Arie`.split(/\s+/);
const LAST =
  `de Vries,Jansen,Bakker,Visser,Smit,Meijer,de Boer,Mulder,de Groot,Bos,Vos,Peters,Dekker,\
van Leeuwen,Brouwer,de Wit,Dijkstra,Postma,van der Meer,Hoekstra,Kok,Jacobs,Vermeulen,van den Heuvel,\
Schouten,Willems,van Dam,Koster,Prins,Huisman`.split(',');

export const column = (label, kind) => ({ label, kind });
export const cells = (...texts) => texts.map((text) => ({ text: String(text) }));

export function playersOf(count, games) {
  const random = seeded(count);
  return Array.from({ length: count }, () => {
    const level = 85 + 40 * random();
    const scores = Array.from({ length: games }, () => Math.round(level + 46 * random() - 23));
    const total = scores.reduce((sum, score) => sum + score) - Math.min(...scores);
    const name = `${pick(random, FIRST)} ${pick(random, LAST)}`;
    return { name, scores, total, class: 'CBA'[Math.floor((level - 85) / 13.34)] };
  }).toSorted((one, other) => other.total - one.total);
}

export const standings = (title, players) => ({
  title,
  columns: [
    column('#', 'place'),
    column('Player', 'name'),
    ...players[0].scores.map((_, at) => column(String(at + 1), 'detail')),
    column('Average', 'figure'),
    column('Total', 'total'),
  ],
  rows: players.map(({ name, scores, total }, at) => [
    ...cells(at + 1, name),
    ...scores.map((score, game) => ({
      text: String(score),
      ...(game === scores.indexOf(Math.min(...scores)) && { mark: 'dropped' }),
    })),
    ...cells((total / (scores.length - 1)).toFixed(2), total),
  ]),
});

function knockOut(title, players) {
  const [left, rows, random] = [[...players], [], seeded(players[0].total)];
  while (left.length > 1) {
    const round = `Last ${2 ** Math.ceil(Math.log2(left.length))}`;
    const [winner, loser] = left.splice(0, 2);
    const score = 110 + Math.floor(30 * random());
    rows.push([
      { text: round },
      { text: winner.name, mark: 'won' },
      ...cells(score, loser.name, score - 1 - Math.floor(20 * random())),
    ]);
    left.push(winner);
  }
  const side = [column('Player', 'name'), column('Score', 'figure')];
  return { title, columns: [column('Round', 'text'), ...side, ...side], rows: rows.toReversed() };
}

export const publicationOf = (tables, highlights = []) => ({
  club: 'Sjoelclub De Schijf',
  title: 'Club evening',
  subtitle: '12 March 2026 · all games played',
  highlights,
  tables,
});

export function evening(count, games) {
  const players = playersOf(count, games);
  const classes = [...'ABC'].map((name) => players.filter((each) => each.class === name));
  const [winners, bests] = [classes.map(([first]) => first), players.filter((_, at) => at % 7 < 1)];
  return publicationOf(
    [
      { ...standings('Standings', players), note: 'The worst game is dropped.' },
      ...classes.map((own) => standings(`Class ${own[0].class}`, own)),
    ],
    [
      {
        heading: 'Winners',
        lines: winners.map((one) => `${one.class}: ${one.name}, ${one.total}`),
      },
      {
        heading: 'Personal bests',
        lines: bests.map(({ name, scores }) => `${name}, ${Math.max(...scores)}`),
      },
    ],
  );
}

export function championship() {
  const players = playersOf(44, 5);
  const pool = (number) => players.filter((_, at) => at % 11 === number);
  return publicationOf([
    knockOut('Winners’ round', players.slice(0, 22)),
    knockOut('Consolation round', players.slice(22)),
    standings('Standings', players),
    ...Array.from({ length: 11 }, (_, at) => standings(`Pool ${at + 1}`, pool(at))),
  ]);
}

export const ODD_NAMES = [
  '<script>alert(1)</script>',
  '&amp;',
  '</style></title><img src=x>',
  '" onclick="x',
  'Two\nlines\u2028here',
  '\u202eAnna',
  'محمد علي',
  '007',
  'Wilhelmina van Voorst tot Voorst-Schimmelpenninck van der Oye',
];

/** With a name in every place that takes one. */
export const namedAll = (name) => ({
  club: name,
  title: name,
  subtitle: name,
  highlights: [{ heading: name, lines: [`${name}, 148`] }],
  tables: [
    {
      title: name,
      columns: [column('#', 'place'), column(name, 'name'), column('Total', 'total')],
      rows: [[{ text: '1' }, { text: name, note: name, mark: 'won' }, { text: '148' }]],
      note: name,
    },
  ],
});
