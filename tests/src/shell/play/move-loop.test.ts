// The line with the real rules. Only the worker, the screen and the store are stood in for.
import { expect, test } from 'vitest';
import { MoveLoop } from '../../../../src/shell/play/move-loop.ts';
import { Play } from '../../../../src/shell/play/play.ts';
import { Person } from '../../../../src/shell/play/mover.ts';
import { referee } from '../../../worker/support/referee.ts';

const OPTIONS = { computer: null, seed: 1 };
const opened = (moves) => referee.replay('quoridor', OPTIONS, moves);
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** A game whose log says what happened. A step that is named in `held` waits until it is let go. */
function game(moves = []) {
  const [log, held, waiting] = [[], new Set(), []];
  const step = async (name, what) => {
    log.push(`${name} ${what}`.trim());
    if (held.has(name)) await new Promise((resolve) => waiting.push(resolve));
  };
  const shelf = { save: undefined, foreign: false };
  const play = new Play(
    opened(moves),
    {
      play: (state, move) => step('rules', move).then(() => referee.play('quoridor', state, move)),
      replay: async (_, list) => opened(list),
    },
    {
      async keep(save, onClash) {
        await step('save', save.moves.join(' '));
        if (shelf.foreign && onClash) return onClash('saved');
        Object.assign(shelf, { save: save.moves, foreign: false });
      },
      clear: async () => void (shelf.foreign || (shelf.save = undefined)),
    },
  );
  const view = (seatFor, overlaps = false) => {
    const [person, leaving] = [new Person(), new AbortController()];
    const presenter = {
      seat: () => seatFor?.() ?? person,
      overlaps: () => overlaps,
      present: ({ move }) => step('present', move),
      still: (made) => log.push(`still ${made?.move ?? ''}`.trim()),
      refused: (reason) => log.push(`refused ${reason}`),
      failed: (error) => log.push(`failed ${error.message}`),
    };
    const line = new MoveLoop(play, presenter, leaving.signal);
    line.begin();
    return { line, person, leave: () => leaving.abort() };
  };
  const letGo = () => {
    held.clear();
    for (const resolve of waiting.splice(0)) resolve();
    return settled();
  };
  return { play, log, held, waiting, letGo, shelf, view };
}

test('a move is judged, presented, adopted and saved, and only then is the next one taken', async () => {
  const { log, view } = game();
  const { person } = view();
  for (const move of ['e2', 'e8']) person.give(move);
  await settled();
  expect(log).toEqual(['still', 'save', 'rules e2', 'present e2', 'save e2', 'still e2']);
  expect(person.hasTurn).toBe(true);
});

test('a move that is left before it is judged is not saved, and the next view makes it once', async () => {
  const { play, held, letGo, shelf, view } = game(['e2']);
  const first = view();
  held.add('rules');
  first.person.give('e8');
  await settled();
  first.leave();
  expect([play.moves, shelf.save]).toEqual([['e2'], ['e2']]);
  const second = view();
  expect(second.person.hasTurn).toBe(false);
  await letGo();
  expect([play.moves, shelf.save, second.person.hasTurn]).toEqual([
    ['e2', 'e8'],
    ['e2', 'e8'],
    true,
  ]);
});

/** Gives each move while all those before it are still being shown. */
async function overlapping(moves, savesAhead = false) {
  const made = game();
  made.play.savesAhead = savesAhead;
  const view = made.view(undefined, true);
  made.held.add('present');
  for (const move of moves) {
    view.person.give(move);
    await settled();
  }
  return { ...made, ...view };
}

test('moves that overlap are judged at once, and saved in order, each when it and those before have been shown', async () => {
  const { play, log, shelf, waiting } = await overlapping(['e2', 'e8', 'e3']);
  expect([play.moves, shelf.save, play.reached.moves]).toEqual([[], [], ['e2', 'e8', 'e3']]);
  log.length = 0;
  for (const [ended, saved] of [
    [1, []],
    [0, ['e2', 'e8']],
    [2, ['e2', 'e8', 'e3']],
  ]) {
    waiting[ended]();
    await settled();
    expect(shelf.save).toEqual(saved);
  }
  expect(log).toEqual(['save e2', 'save e2 e8', 'save e2 e8 e3', 'still e3']);
  expect(play.position.state).toEqual(opened(['e2', 'e8', 'e3']).save.state);
});

test('in a contest they are saved before they are seen, and no later write takes one back', async () => {
  const { play, shelf, waiting } = await overlapping(['e2', 'e8'], true);
  expect([play.moves, shelf.save]).toEqual([[], ['e2', 'e8']]);
  waiting[0]();
  await settled();
  await play.save();
  expect([play.moves, shelf.save]).toEqual([['e2'], ['e2', 'e8']]);
});

test('those that are still being shown when the player leaves all stand', async () => {
  const { play, shelf, leave, letGo, log } = await overlapping(['e2', 'e8']);
  leave();
  await letGo();
  expect([play.moves, shelf.save, log.at(-1)]).toEqual([['e2', 'e8'], ['e2', 'e8'], 'save e2 e8']);
});

test.each([
  ['rules', ['e2']],
  ['present', ['e2']],
  ['save', ['e2', 'e8']],
])('an undo during %s ends on a position that is saved and can be played', async (stage, moves) => {
  const { play, held, letGo, shelf, view } = game(['e2', 'e8']);
  play.own();
  const { line, person } = view();
  held.add(stage);
  person.give('e3');
  await settled();
  line.change(() => play.goTo(play.moves.length - 1));
  await letGo();
  expect([play.moves, shelf.save, play.underWay, person.hasTurn]).toEqual([
    moves,
    moves,
    null,
    true,
  ]);
  expect(play.position.state).toEqual(opened(moves).save.state);
});

test('a computer that answers after an undo is not heard, and its opening move replaces no save', async () => {
  const { play, shelf, view } = game();
  const turns = [];
  const computer = { isPerson: false, takeTurn: (give) => void turns.push(give) };
  const { line, person } = view(() => (play.moves.length % 2 === 0 ? computer : null));
  turns[0]('e2');
  await settled();
  expect([play.moves, shelf.save]).toEqual([['e2'], undefined]);
  person.give('e8');
  await settled();
  line.change(() => play.goTo(1));
  for (const give of turns) give('e3');
  await settled();
  expect([play.moves, shelf.save]).toEqual([['e2'], ['e2']]);
});

test('a person may try again after a refusal, and a computer’s refusal or fault stops the game', async () => {
  const { log, view } = game();
  const { person } = view();
  person.give('e5');
  await settled();
  expect([log.at(-1), person.hasTurn]).toEqual(['refused The rules do not allow that move.', true]);
  for (const [takeTurn, why] of [
    [(give) => give('e5'), 'The rules do not allow that move.'],
    [() => Promise.reject(new Error('No worker.')), 'No worker.'],
  ]) {
    view(() => ({ isPerson: false, takeTurn }));
    await settled();
    expect(log.at(-1)).toBe(`failed ${why}`);
  }
});

test('a finished game that overrules another window’s leaves nothing to continue', async () => {
  const { play, shelf, view } = game();
  let clashes = 0;
  play.onClash = () => clashes++;
  play.own();
  Object.assign(shelf, { save: ['d1'], foreign: true });
  view().person.give('e2');
  await settled();
  await play.finish();
  expect([clashes, shelf.save]).toEqual([1, ['d1']]);
  await play.overrule();
  expect(shelf.save).toBeUndefined();
});

test.each([
  ['keeps', ['still e2']],
  ['leaves', []],
])(
  'a move that clashes with another window leads on only if the player %s it',
  async (answer, after) => {
    const { play, log, shelf, view } = game();
    play.own();
    shelf.foreign = true;
    const { person, leave } = view();
    person.give('e2');
    await settled();
    expect(log.splice(0).at(-1)).toBe('save e2');
    await (answer === 'keeps' ? play.overrule() : leave());
    await settled();
    expect(log.filter((entry) => entry.startsWith('still'))).toEqual(after);
  },
);

test('undo and redo walk along the game and stop at its ends, and play goes on from there', async () => {
  const moves = ['e2', 'e8', 'c3h', 'e7'];
  const { play, view } = game(moves);
  for (const [asked, made] of [
    [2, 2],
    [3, 3],
    [-6, 0],
    [9, 4],
    [2, 2],
  ]) {
    await play.goTo(asked, moves);
    const { save, scene } = opened(moves.slice(0, made));
    expect(play.moves).toEqual(moves.slice(0, made));
    expect(play.position).toEqual({ state: save.state, scene });
  }
  view().person.give('e3');
  await settled();
  expect(play.moves).toEqual(['e2', 'e8', 'e3']);
});
