import { boardOfDay } from '../../src/results/conditions.ts';
import { dayAfter } from '../../src/results/streak.ts';
import { flightTime } from '../../src/sjoel/drawing/moments.ts';
import { formOf } from '../../src/sjoel/modes/daily-form.ts';
import { medalScores } from '../../worker/sjoel/computer/medals.ts';
import { inRounds, showRound } from '../src/sjoel/support/rhythm.js';
import { HANDS, playGame } from './modelled-hands.js';
import { figure, mean, printTable, quantile, timed } from './table.js';

const FIRST_DAY = '2027-01-05';
/** Games on each day, pulled and pushed in turn. With one, a form's share would be off by 7 points. */
const GAMES = { free: 8, guided: 2, easy: 2 };
const NAMES = { free: 'Free hand', guided: 'Guided', easy: 'Easy aim' };
const VIEW = { length: 1180, disc: 150, scale: 5.2 };
/** Seconds from one release to the next, at a brisk pace. */
const BEAT = 0.75;

/** For each hand: its medal, and the least and most share of days with Free hand. */
const TARGETS = {
  beginner: ['bronze', 0.5, 1],
  family: ['silver', 0.25, 0.55],
  careful: ['gold', 0.15, 0.4],
};

const percent = (share) => `${figure(100 * share)}%`;

function dayOf(number) {
  const date = dayAfter(FIRST_DAY, number);
  const day = { number, rules: formOf(date), board: boardOfDay(date) };
  day.ms = timed(() => (day.medals = medalScores(day.rules, day.board)));
  return day;
}

const play = ({ number, rules, board }, hand, aid, game, onSlide) =>
  playGame(
    {
      errors: HANDS[hand],
      stroke: ['pull', 'push'][game % 2],
      aid,
      view: VIEW,
      rules,
      board,
      onSlide,
    },
    1000 * number + game,
  );

/** A row for each form and one for all, from what `measure` gives for each day. */
function byForm(days, measure, cells) {
  const measured = days.map((day) => ({ rules: day.rules, values: measure(day) }));
  return [...new Set(days.map(({ rules }) => rules)), 'all'].map((form) => {
    const own = measured.filter(({ rules }) => form === 'all' || rules === form);
    const columns = own[0].values.map((_, at) => own.map(({ values }) => values[at]));
    return [form, own.length, ...cells(columns)];
  });
}

function printShares(days, aid) {
  const targets = Object.entries(TARGETS);
  const won = (day) =>
    targets.map(([hand, [medal]]) => {
      const scores = Array.from({ length: GAMES[aid] }, (_, game) => play(day, hand, aid, game));
      return mean(scores.map((score) => Number(score >= day.medals[medal])));
    });
  const cells = (columns) =>
    columns.map(mean).map((share, at) => {
      const [, least, most] = targets[at][1];
      const isMissed = aid === 'free' && (share < least || share > most);
      if (isMissed) process.exitCode = 1;
      return `${percent(share)}${isMissed ? ' MISSED' : ''}`;
    });
  const wanted = targets.map(([, [, least, most]]) => `${percent(least)} to ${percent(most)}`);
  printTable(`${NAMES[aid]}: that medal or better, in ${GAMES[aid]} games on each day`, [
    ['Form', 'Days', ...targets.map(([hand, [medal]]) => `${hand}, ${medal}`)],
    ...byForm(days, won, cells),
    ...(aid === 'free' ? [['Target', '', ...wanted]] : []),
  ]);
}

function lengthOf(day) {
  const slides = [];
  play(day, 'family', 'free', 1, (before, track) => slides.push({ before, track }));
  const seconds = (gapAfter) =>
    inRounds(slides).reduce(
      (sum, round) => sum + showRound(round, (at) => gapAfter(round[at])).still,
      0,
    );
  return [slides.length, seconds(() => BEAT), seconds(({ track }) => flightTime(track))];
}

export default function bench() {
  const days = Array.from({ length: 365 }, (_, number) => dayOf(number));
  const range = (values) => [0, 0.5, 1].map((at) => figure(quantile(values, at))).join(' / ');
  printTable('The medal scores, and the time to find a day’s: least / median / most', [
    ['Form', 'Days', 'Bronze', 'Silver', 'Gold', 'ms'],
    ...byForm(
      days,
      ({ medals, ms }) => [...Object.values(medals), ms],
      (columns) => columns.map(range),
    ),
  ]);
  for (const aid of Object.keys(GAMES)) printShares(days, aid);
  printTable(
    'The length of a day for the family hand, without trial discs and the pause between rounds',
    [
      [
        'Form',
        'Days',
        'Slides',
        `Seconds, a release every ${BEAT} s`,
        'Seconds, each disc left to stop',
      ],
      ...byForm(days, lengthOf, (columns) => columns.map((values) => figure(mean(values)))),
    ],
  );
}
