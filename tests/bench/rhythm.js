import { flightTime } from '../../src/sjoel/drawing/moments.ts';
import { launch } from '../browser/support/launch.ts';
import { serve } from '../browser/support/server.ts';
import { computer, guest, matchOf, saveOf } from '../worker/sjoel/support/matches.ts';
import { inRounds, showRound } from '../src/sjoel/support/rhythm.js';
import { HANDS, playGame } from './modelled-hands.js';
import { figure, mean, printTable } from './table.js';

const GAMES = 100;
/** Seconds from one release to the next. */
const BEAT = 0.5;
const TARGET = { pace: 110, wait: 0.5 };
const VIEW = { length: 1180, disc: 150, scale: 5.2 };

/** Without `rules`, they are the board's usual ones. */
function rowFor(name, errors, onMatchBoards, rules) {
  const rounds = Array.from({ length: GAMES }, (_, seed) => {
    const slides = [];
    const board = onMatchBoards ? seed + 1 : null;
    const onSlide = (before, track) => slides.push({ before, track });
    playGame({ errors, stroke: 'push', aid: 'free', view: VIEW, board, rules, onSlide }, seed);
    return inRounds(slides);
  }).flat();
  const shown = rounds.map((slides) => showRound(slides, () => BEAT).shown);
  const waits = shown.flat().map(({ released, left }) => left - released);
  // From a round's first release to when the disc after its last could go.
  const seconds = shown.reduce((sum, all) => sum + all.at(-1).left + BEAT, 0);
  const [pace, longest] = [(60 * waits.length) / seconds, Math.max(...waits)];
  const isMet = pace >= TARGET.pace && longest <= TARGET.wait + 1e-9;
  if (!isMet) process.exitCode = 1;
  return [
    name,
    [onMatchBoards ? 'match boards' : 'Classic', rules].filter(Boolean).join(', '),
    `${figure(100 * mean(rounds.flat().map(({ track }) => Number('fouls' in track))), 0)}%`,
    figure(60 / mean(rounds.flat().map(({ track }) => flightTime(track))), 0),
    figure(pace, 0),
    `${figure(100 * mean(waits.map((wait) => Number(wait === 0))), 0)}%`,
    `${figure(longest, 2)} s${isMet ? '' : ' MISSED'}`,
    `${waits.filter((wait) => wait > TARGET.wait + 1e-9).length} of ${waits.length}`,
  ];
}

/** Runs in the page. */
const plant = (save) =>
  new Promise((resolve) => {
    const opening = indexedDB.open('sjoelbak');
    opening.addEventListener('success', () => {
      const writing = opening.result.transaction('parts', 'readwrite');
      writing.objectStore('parts').put(save, 'save:sjoelbak:match');
      writing.addEventListener('complete', resolve);
    });
  });

/** Runs in the page: a person slides as soon as their board is there. Gives the discs a minute. */
const paceOver = (discs) =>
  new Promise((resolve) => {
    const status = document.querySelector('[role=status]');
    const [times, left] = [[], new Map()];
    let last;
    function look() {
      const [, seat, hand] = /^(\S+).* (\d+) discs left/.exec(status.textContent);
      if (Number(hand) < (left.get(seat) ?? 30)) times.push(performance.now());
      left.set(seat, Number(hand));
      if (times.length > discs) return resolve((60_000 * discs) / (times[discs] - times[0]));
      if (status.ariaBusy === 'true' || seat === last) return;
      last = seat;
      for (const key of ['2341'[times.length % 4], ' '])
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
    new MutationObserver(look).observe(status, {
      attributes: true,
      characterData: true,
      subtree: true,
    });
    look();
  });

const MATCHES = [
  ['Two people, by disc', [guest('Anna'), guest('Bram')], 'disc', 45],
  ['A person and a computer, by disc', [guest('Anna'), computer(2)], 'disc', ''],
  ['A computer’s round', [computer(2), guest('Anna')], 'round', ''],
];

async function throughThePage() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const rows = [];
  try {
    for (const [name, seats, turnAbout, target] of MATCHES) {
      const page = await browser.newPage({
        viewport: { width: 1024, height: 768 },
        serviceWorkers: 'block',
      });
      await page.goto(server.url);
      await page.getByRole('dialog').waitFor();
      await page.evaluate(plant, saveOf(matchOf(seats, { rules: 'classic', turnAbout })));
      await page.goto(`${server.url}#/sjoelbak/saved/match`);
      await page.getByRole('status').getByText('discs left').waitFor();
      const pace = await page.evaluate(paceOver, turnAbout === 'disc' ? 40 : 24);
      if (target && pace < target) process.exitCode = 1;
      rows.push([name, figure(pace, 0), target]);
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  printTable('In Chromium, by the clock', [['Who slides', 'Discs a minute', 'Target'], ...rows]);
}

export default async function bench() {
  printTable(
    `A release every ${BEAT} s, over ${GAMES} games. Target: ${TARGET.pace} a minute, and no wait over ${TARGET.wait} s`,
    [
      [
        'Hand',
        'Board',
        'Fouls',
        'One by one, discs a minute',
        'Overlapped',
        'No wait',
        'Longest wait',
        'Over it',
      ],
      ...[undefined, 'switch', 'no-sides'].flatMap((rules) =>
        [false, true].flatMap((onMatchBoards) =>
          Object.entries(HANDS).map(([name, errors]) => rowFor(name, errors, onMatchBoards, rules)),
        ),
      ),
    ],
  );
  await throughThePage();
}
