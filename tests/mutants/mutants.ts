// Each mutant replaces one piece of text, which must stand exactly once in its file.
const mutant = (name, file, from, to) => ({ name, file: `worker/sjoel/${file}.ts`, from, to });

const onMatchBoards = (...parts) => ({ ...mutant(...parts), triedFirst: 'match-board' });

export const MUTANTS = [
  mutant('a set scores 10', 'score', 'SET_POINTS = 20', 'SET_POINTS = 10'),
  mutant('the values are 1, 4, 3, 2', 'board', 'VALUES = [2, 3, 4, 1]', 'VALUES = [1, 4, 3, 2]'),
  mutant(
    'the line is the bar’s front edge',
    'rule-sets',
    'line: CLASSIC_BOARD.barBack',
    'line: CLASSIC_BOARD.barFront',
  ),
  mutant(
    'the line has 0.5 cm of tolerance',
    'line',
    'x < line + RADIUS',
    'x < line + RADIUS - 0.5',
  ),
  mutant('exactly on the line is out', 'line', 'x < line', 'x <= line'),
  mutant(
    'gates are as wide as compartments',
    'board',
    'between(gateCentres, gateWidth)',
    'between(gateCentres, compartmentWidth)',
  ),
  mutant(
    'the bar has no openings',
    'board',
    'between(gateCentres, gateWidth)',
    'between(gateCentres, 0)',
  ),
  mutant(
    'the physics ignores the dividers',
    'physics/sweep',
    '[...bar, ...dividers.map((piece) => coreOf(piece, WOOD))]',
    'bar',
  ),
  mutant('there is no friction', 'board', 'friction: 150', 'friction: 0'),
  mutant('friction is a multiplier', 'physics/step', 'from - braking', 'from * 0.98'),
  mutant(
    'wall restitution is above 1',
    'board',
    'WOOD_RESTITUTION = 0.422',
    'WOOD_RESTITUTION = 1.05',
  ),
  mutant(
    'discs gain energy from each other',
    'physics/contacts',
    'DISC_RESTITUTION = 0.7',
    'DISC_RESTITUTION = 1.2',
  ),
  mutant(
    'a frame is one substep',
    'physics/step',
    'Math.ceil((Math.sqrt(bound) * FRAME) / MOST_TRAVEL)',
    '1',
  ),
  mutant(
    'substeps are sized from the fastest disc',
    'physics/step',
    'bound += mass[disc] * speed[disc] * speed[disc]',
    'bound = Math.max(bound, speed[disc] * speed[disc])',
  ),
  mutant(
    'a disc that has just stopped is overlooked',
    'physics/step',
    'mindStopped(resting[slot])',
    'continue',
  ),
  mutant('a game is two rounds', 'rule-sets', 'rounds: 3', 'rounds: 2'),
  mutant('scored discs also return to the hand', 'judge', 'hand: out', 'hand: lying.length'),
  mutant(
    'a negative direction is accepted',
    'release',
    'Math.abs(angle) >= Math.PI / 2',
    'Math.abs(angle) > Math.PI',
  ),
  mutant(
    'a disc starts on top of another',
    'start-spot',
    'if (!overlap(discs[index], start)) continue;',
    'continue;',
  ),
  mutant(
    'columns shift to the next compartment',
    'tidy',
    'gateCentres[compartment]',
    'gateCentres[(compartment + 1) % 4]',
  ),
  mutant(
    'the tidy loses a disc',
    'tidy',
    'return { discs, places }',
    'return { discs: discs.slice(1), places }',
  ),
  mutant(
    'there are contacts inside a pile',
    'physics/world',
    'if ((piled & (1 << disc)) === 0) ',
    '',
  ),
  mutant('a full pile still gives', 'physics/piles', 'TIGHTEST_PITCH = 2', 'TIGHTEST_PITCH = 0.1'),
  onMatchBoards('match gates are 6.5 cm', 'match-boards', 'gateWidth: 6,', 'gateWidth: 6.5,'),
  onMatchBoards(
    'a match board judges at the back edge',
    'match-boards',
    'line: MEASURES.barFront',
    'line: MEASURES.barBack',
  ),
  onMatchBoards('no board leans', 'physics/lean', 'dirY[disc] + turn', 'dirY[disc]'),
  onMatchBoards('a turned disc does not look ahead', 'physics/lean', 'open[disc] = UNKNOWN;', ''),
  onMatchBoards(
    'both rails are the left one',
    'physics/contacts',
    'RIGHT_RAIL ? right',
    'RIGHT_RAIL ? left',
  ),
  onMatchBoards(
    'a stack weighs one disc',
    'physics/contacts',
    '(mass[disc] + mass[other])) * closing',
    '2 / mass[other]) * closing',
  ),
  onMatchBoards(
    'the near end is closed',
    'physics/sweep',
    'forward < 0 && world.board.startBar',
    'false',
  ),
  onMatchBoards(
    'a disc is set aside by its centre',
    'judge',
    'x + RADIUS <= startBar.near',
    'x <= startBar.near',
  ),
  onMatchBoards('every stack is three high', 'tidy', 'Math.max(rank - 1, 0)', 'rank'),
];
