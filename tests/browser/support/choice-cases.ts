// Every choice in the app, with what each of its options must bring about.
import { start as deal } from 'sjoelbak/stone-wall';
import { rulesOf } from '../../../worker/score-sheet/club/club.ts';
import { formOf } from '../../../worker/score-sheet/event/forms.ts';
import * as effects from './effects.ts';
import { storedSheet } from './events.ts';
import { look, use } from './screen.ts';

const { aidGiven, isCoached, levelAsked, play } = effects;
const SJOELEN = ['sjoelbak', 'sjoelen-3d'];
const COMPANY = 'Who is playing';
const GAMES = [...SJOELEN, 'quoridor', 'stone-wall'];
const AIDS = [
  ['Guided', 'the lane'],
  ['Easy aim', 'the lane and the right power'],
  ['Free hand', 'nothing'],
];
const SWITCH = [
  ['on', true],
  ['off', false],
];

const statusAfter = (button) => async (page) => (await play(page, button)).status;
const texts = (selector) => (page) => page.locator(selector).allTextContents();
const scoresIn = (selector) => async (page) => (await texts(selector)(page)).join(' ');

/** The levels that would deal the pile which is on the screen. */
async function levelDealt(page) {
  await play(page);
  const stacks = await page
    .locator('.heap button')
    .evaluateAll((buttons) => buttons.map(({ ariaLabel, title }) => [ariaLabel, title]));
  const pile = stacks
    .flatMap(([name, count]) => Array(parseInt(count) || 1).fill(/(\d+) wide/.exec(name)[1]))
    .join();
  await use(page, 'Share');
  const seed = Number((await page.getByRole('textbox').inputValue()).split('.').at(-2));
  return ['easy', 'medium', 'hard']
    .filter(
      (level) =>
        deal(seed, level)
          .pile.toSorted((a, b) => a - b)
          .join() === pile,
    )
    .join();
}

/** What the sheet makes of a 148 and one disc more. */
async function verdict(page) {
  for (const [value, count] of Object.entries({ 2: 7, 3: 7, 4: 10, 1: 7 }))
    await page.getByLabel(`Discs in the ${value}`).fill(String(count));
  const { alert, status } = await look(page);
  return alert || status;
}

/** Creates the event, reads its plan, and takes it back. */
const planned = (read) => async (page) => {
  if (!(await look(page)).card) await use(page, 'New event');
  await page.getByLabel('Name', { exact: true }).fill('Open');
  await use(page, 'Create');
  const [, { plan }] = (await storedSheet(page)).events().find(([, event]) => event.plan.name);
  for (const name of ['Back to My club', 'Undo', 'Back to Real board']) await use(page, name);
  return read(plan);
};

const afterSaving = (effect) => async (page) => {
  if ((await look(page)).card) await use(page, 'Save');
  return effect(page);
};

/**
 * `card` is where the choice stands, and `options` pairs each option with its `effect`. The default
 * comes last, which leaves the app as it was. A choice outlasts a reload unless it is `forgotten`.
 */
export const CASES = [
  ...[
    {
      routes: GAMES,
      name: 'Sound',
      effect: effects.isHeard,
      options: SWITCH.toReversed(),
    },
    {
      routes: GAMES,
      name: 'Left-handed',
      effect: effects.sideOfControls,
      options: [
        ['on', 'left'],
        ['off', 'right'],
      ],
    },
    {
      routes: GAMES,
      name: 'Language',
      effect: effects.languageShown,
      options: [
        ['Nederlands', 'nl: Opties'],
        ['English', 'en: Settings'],
      ],
    },
    { routes: SJOELEN, name: 'Aid', effect: aidGiven, options: AIDS },
    { routes: SJOELEN, name: 'Coach', effect: isCoached, options: SWITCH },
    { routes: ['quoridor'], name: 'Shortest ways', effect: effects.showsWays, options: SWITCH },
  ].map((each) => ({ ...each, card: 'Settings' })),

  ...[
    // A match board takes the rules to Federation, so it comes before they are put back.
    {
      name: 'Board',
      effect: effects.boardsPlayed,
      options: [
        ['Match board', 'Board 1 Round 1 30 discs left Score 0, and stays'],
        ['Changing boards', 'Board 1 Round 1 30 discs left Score 0, and moves on'],
        ['Classic board', 'Federation Round 1 30 discs left Score 0, and stays'],
      ],
    },
    {
      name: 'Rules',
      effect: statusAfter(COMPANY),
      options: [
        ['20-2', '20-2 Round 1 20 discs left Score 0'],
        ['Federation', 'Federation Round 1 30 discs left Score 0'],
        ['Quick', 'Quick Round 1 12 discs left Score 0'],
        ['Triple Count', 'Triple Count Round 1 30 discs left Score 0'],
        ['Switch', 'Switch Round 1 30 discs left Score 0'],
        ['Ten-Pack', 'Ten-Pack Round 1 10 discs left Score 0'],
        ['No sides', 'No sides Round 1 30 discs left Score 0'],
        ['Practice', 'Practice 30 discs left'],
        ['Classic', 'Round 1 30 discs left Score 0'],
      ],
    },
    {
      name: 'Series',
      effect: statusAfter(COMPANY),
      options: [
        ['5 games', 'Game 1 of 5 Round 1 30 discs left Score 0'],
        ['10 games', 'Game 1 of 10 Round 1 30 discs left Score 0'],
        ['1 game', 'Round 1 30 discs left Score 0'],
      ],
    },
    { name: 'Real hand', effect: effects.sways, options: SWITCH },
    { name: 'Coach', effect: (page) => isCoached(page, COMPANY), options: SWITCH },
    // These change the seats, so they come last.
    {
      name: 'Turns',
      seatedBy: ['+ Guest'],
      effect: effects.turnsTaken,
      options: [
        ['By disc', 'disc'],
        ['By round', 'round'],
        ['A whole game', null],
      ],
    },
    { name: 'Aid for Player 1', effect: (page) => aidGiven(page, COMPANY), options: AIDS },
    {
      name: 'Player 1 is',
      seatedBy: ['+ Computer', 'Remove Player 1', 'Remove Player 1'],
      effect: (page) => levelAsked(page, COMPANY),
      options: [
        ['Computer: easy', 1],
        ['Computer: hard', 3],
        ['Computer: champion', 4],
        ['Computer: medium', 2],
      ],
    },
  ].map((each) => ({ ...each, routes: SJOELEN, card: COMPANY })),

  {
    routes: ['sjoelen-3d'],
    card: 'page',
    name: 'Next camera',
    effect: effects.cameraWork,
    options: [
      ['Camera: standing', 'standing, then standing'],
      ['Camera: zoomed in', 'zoomed, then zoomed'],
      ['Camera: following', 'standing, then leaning'],
    ],
  },

  ...['Light', 'Green', 'Dark', 'Red'].map((name, seat) => ({
    routes: ['quoridor'],
    card: 'Choose opponent',
    name,
    shownBy: ['Opponent', 'Four players'],
    effect: async (page) => {
      await play(page, 'Choose opponent');
      return /Computer: [a-z]+|$/.exec((await texts('.player .name')(page))[seat])[0];
    },
    options: [
      ...['easy', 'medium', 'hard', 'champion'].map((level) => Array(2).fill(`Computer: ${level}`)),
      ['A person', ''],
    ],
  })),
  {
    routes: ['quoridor'],
    card: 'Choose opponent',
    name: 'Opponent',
    effect: async (page) => [
      await levelAsked(page, 'Choose opponent'),
      await page.locator('.player').count(),
    ],
    options: [
      ['Four players', [null, 4]],
      ['Two people', [null, 2]],
      ['Computer: easy', [1, 2]],
      ['Computer: hard', [3, 2]],
      ['Computer: champion', [4, 2]],
      ['Computer: medium', [2, 2]],
    ],
  },
  {
    routes: ['quoridor'],
    card: 'Choose opponent',
    name: 'Clock',
    effect: (page) => play(page, 'Choose opponent').then(() => scoresIn('[role=timer]')(page)),
    options: [
      ...[3, 5, 10].map((minutes) => [`${minutes} minutes each`, `${minutes}:00`]),
      ['No clock', ''],
    ],
  },
  {
    routes: ['quoridor'],
    card: 'Choose opponent',
    name: 'You play',
    effect: statusAfter('Choose opponent'),
    options: [
      ['Dark, and move second', 'The computer is thinking.'],
      ['Light, and move first', 'Your turn.'],
    ],
  },

  {
    routes: ['stone-wall'],
    card: 'Dry Stone Wall',
    name: 'Level',
    effect: levelDealt,
    options: [
      ['Hard', 'hard'],
      ['Medium', 'medium'],
      ['Easy', 'easy'],
    ],
  },

  ...[
    {
      name: 'Format',
      effect: verdict,
      forgotten: true,
      options: [
        ['20-2', 'That is 31 discs, and 20-2 has only 20.'],
        ['Federation', 'Score 152'],
        ['Classic', 'That is 31 discs, and Classic has only 30.'],
      ],
    },
  ].map((each) => ({ ...each, routes: ['my-games'], card: 'page' })),

  ...[
    {
      name: 'Format',
      effect: planned((plan) => plan.format),
      options: [
        ['20-2', '20-2'],
        ['Federation', 'federation'],
        ['Classic', 'classic'],
      ],
    },
    {
      name: 'What is played',
      effect: planned(formOf),
      options: [
        ['Championship', 'championship'],
        ['Teams', 'teams'],
        ['Pairs', 'pairs'],
        ['Points by place', 'placePoints'],
        ['Evening totals', 'totals'],
        ['Club evening', 'evening'],
      ],
    },
    {
      name: 'A tie',
      effect: planned((plan) => plan.ties),
      options: [
        ['Best game wins', 'highest'],
        ['Shared place', 'shared'],
      ],
    },
    {
      name: 'Counts for the season',
      effect: planned((plan) => plan.inSeason),
      options: [
        ['off', false],
        ['on', true],
      ],
    },
  ].map((each) => ({ ...each, routes: ['score-sheet'], card: 'New event', forgotten: true })),

  ...[
    {
      name: 'Season',
      effect: scoresIn('h1'),
      options: [
        ['All seasons', 'All seasons'],
        ['2025–2026', 'Season 2025–2026'],
      ],
    },
    {
      name: 'Ranked by',
      effect: scoresIn('.results td[data-kind=total]'),
      options: [
        ['Evenings', '2'],
        ['Best game', '28'],
        ['Average', '16.00'],
      ],
    },
  ].map((each) => ({ ...each, routes: ['season'], card: 'page', forgotten: true })),

  ...[
    {
      name: 'A season begins in',
      effect: afterSaving(scoresIn('h1')),
      options: [
        ['January', 'Season 2026'],
        ...['February', 'March'].map((month) => [month, 'Season 2026–2027']),
        ...'April May June July September October November December August'
          .split(' ')
          .map((month) => [month, 'Season 2025–2026']),
      ],
    },
    {
      name: 'System',
      effect: afterSaving(async (page) => rulesOf((await storedSheet(page)).club).points?.evenings),
      options: [
        ['Over target, as at Ede', 5],
        ['For each game, as at Schijf ’83', 10],
        ['No points', undefined],
      ],
    },
  ].map((each) => ({ ...each, routes: ['season'], card: 'Club rules' })),

  ...[
    {
      name: 'Player',
      options: [
        ['Anna', '144 124 91'],
        ['<b>Bram</b>', '108'],
        ['No name', '84'],
        ['Computer: champion', '148'],
        ['Everyone', '144 84 148 124 108 91'],
      ],
    },
    {
      name: 'Rule set',
      options: [
        ['Classic', '148 124 108 91'],
        ['Federation', '144'],
        ['20-2', '84'],
        ['All', '144 84 148 124 108 91'],
      ],
    },
    {
      name: 'Played with',
      options: [
        ['Easy aim', '84'],
        ['Guided, Real hand', '124 108 91'],
        ['Guided', '144'],
        ['All', '144 84 148 124 108 91'],
      ],
    },
  ].map((each) => ({
    ...each,
    routes: ['history'],
    card: 'page',
    effect: scoresIn('.games .total'),
  })),
];
