import { flightTime } from '../../src/sjoel/drawing/moments.ts';
import { inRounds, showRound } from '../src/sjoel/support/rhythm.js';
import { HANDS, playGame } from './modelled-hands.js';
import { figure, mean, printTable } from './table.js';

const GAMES = 100;
/** Seconds from one release to the next. */
const BEAT = 0.5;
const TARGET = { pace: 110, wait: 0.5 };
const VIEW = { length: 1180, disc: 150, scale: 5.2 };

function rowFor(name, errors, onMatchBoards) {
  const rounds = Array.from({ length: GAMES }, (_, seed) => {
    const slides = [];
    const board = onMatchBoards ? seed + 1 : null;
    const onSlide = (before, track) => slides.push({ before, track });
    playGame({ errors, stroke: 'push', aid: 'free', view: VIEW, board, onSlide }, seed);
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
    onMatchBoards ? 'match boards' : 'Classic',
    figure(60 / mean(rounds.flat().map(({ track }) => flightTime(track))), 0),
    figure(pace, 0),
    `${figure(100 * mean(waits.map((wait) => Number(wait === 0))), 0)}%`,
    `${figure(longest, 2)} s${isMet ? '' : ' MISSED'}`,
    `${waits.filter((wait) => wait > TARGET.wait + 1e-9).length} of ${waits.length}`,
  ];
}

export default function bench() {
  printTable(
    `A release every ${BEAT} s, over ${GAMES} games. Target: ${TARGET.pace} a minute, and no wait over ${TARGET.wait} s`,
    [
      [
        'Hand',
        'Board',
        'One by one, discs a minute',
        'Overlapped',
        'No wait',
        'Longest wait',
        'Over it',
      ],
      ...[false, true].flatMap((onMatchBoards) =>
        Object.entries(HANDS).map(([name, errors]) => rowFor(name, errors, onMatchBoards)),
      ),
    ],
  );
}
