// The ladder's opponent, who plays beside the challenger.
import { signal } from '@preact/signals';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Rungs } from '../../../src/sjoel/modes/ladder-rungs.tsx';
import { Face } from '../../../src/sjoel/opponent/face.tsx';
import { moodAfter, moodIn } from '../../../src/sjoel/opponent/mood.ts';
import { Panel, totalsLine } from '../../../src/sjoel/opponent/panel.tsx';
import { Showing } from '../../../src/sjoel/opponent/showing.ts';
import { opponentWords } from '../../../src/sjoel/opponent/words.ts';
import { opponentsGame } from '../../../worker/sjoel/computer/ladder.ts';
import { inStep, playedOut, positionAfter } from '../../../worker/sjoel/match/in-step.ts';
import { withOpponentAt } from '../../../worker/sjoel/match/in-step.ts';
import { onward } from '../../../worker/sjoel/match/match.ts';
import { couldDecide, needOf } from '../../../worker/sjoel/match/stakes.ts';
import { playedUntil, rungMatch, slidOn, stateOf } from './support/rung.ts';

const RUNGS = [1, 2, 3, 4, 5, 6, 7, 8];
const drawn = (component, props) => render(h(component, props));
const textOf = (html) => html.replaceAll(/<[^>]*>/g, ' ').replaceAll(/\s+/g, ' ');
const scoresOf = (...scores) => ({
  ...rungMatch(1, 1),
  results: scores.map((score) => ({ score, contest: null, coached: false })),
});

/** Each slide of the challenger's game, with the opponent's game before and after it. */
function besideEachOther(from, skill) {
  const steps = [];
  let [match, game] = [from, opponentsGame(from, from.mode.rung)];
  while (match.turn === 0) {
    const [before, was] = [stateOf(match, 0), game];
    match = slidOn(match, skill);
    game = inStep(game, before, stateOf(match, 0));
    steps.push({ before, after: stateOf(match, 0), was, game, match });
  }
  return steps;
}

test.each([1, 3])('opponent %i plays the game that they played in a turn of their own', (rung) => {
  let match = rungMatch(rung, 40 + rung);
  for (const leg of [0, 1]) {
    match = onward(match);
    const game = opponentsGame(match, rung);
    const theirTurn = playedUntil(match, 2, ({ turn }) => turn === 1);
    const midway = playedUntil(theirTurn, 2, ({ playing }) => playing[1].moves.length === 33);
    match = playedUntil(midway, 2, ({ turn }) => turn === null);
    expect(match.results).toHaveLength(2 * leg + 2);
    expect(playedOut(theirTurn, game)).toEqual(match);
    expect(playedOut(midway, opponentsGame(midway, rung))).toEqual(match);
    expect(opponentsGame(match, rung).slides).toEqual([]);
  }
});

test.each([
  [1, 1],
  [4, 1],
  [2, 8],
  [8, 2],
])('opponent %i keeps in step with a challenger of rung %i', (rung, skill) => {
  const steps = besideEachOther(rungMatch(rung, 5), skill);
  for (const { before, after, was, game } of steps) {
    const [from, to] = [was, game].map((each) => positionAfter(each, each.due).state);
    const brought = game.due - was.due;
    if (before.round === 1 && after.round === 1) expect(brought).toBe(1);
    // They wait only when they have no disc left in this round.
    else if (brought === 0) expect(from.over || from.round > before.round).toBe(true);
    if (after.over || (after.hand === 1 && (after.round === 3 || after.bonus > 0)))
      expect(to.over).toBe(true);
    else if (after.round > before.round && !to.over)
      expect([to.round, game.slides[game.due - 1].before.state.round]).toEqual([
        after.round,
        before.round,
      ]);
  }
});

test('after a reload, the opponent is as far as they were', () => {
  for (const { match, game } of besideEachOther(rungMatch(1, 5), 4).filter((_, at) => at % 6 === 0))
    expect(opponentsGame(match, 1).due).toBe(game.due);
});

test('a longer round is spread over the challenger’s discs', () => {
  const second = besideEachOther(rungMatch(1, 5), 6).filter(({ before }) => before.round === 2);
  const brought = second.map(({ was, game }) => game.due - was.due);
  expect(Math.max(...brought)).toBeGreaterThan(1);
  expect(Math.max(...brought) - Math.min(...brought)).toBeLessThanOrEqual(1);
});

test('what is needed to win is said only once their last disc has been seen', () => {
  const second = onward(playedUntil(rungMatch(1, 3), 1, ({ turn }) => turn === null));
  const steps = besideEachOther(second, 1);
  const [last, { end }] = [steps.at(-2), steps[0].game];
  // A first game that leaves the challenger one point behind before the last disc.
  const { results } = scoresOf(end.state.score, last.after.score + 1);
  const seen = ({ match, game }, due = game.due) =>
    withOpponentAt({ ...match, results }, positionAfter(game, due).state);
  expect([needOf(seen(last), 0), couldDecide(seen(last), 0)]).toEqual([
    { points: 2, wins: true },
    true,
  ]);
  for (const step of steps.slice(0, -2))
    if (needOf(seen(step), 0)?.wins) expect(step.game.due).toBe(step.game.slides.length);
  expect(couldDecide(seen(last, last.game.due - 5), 0)).toBe(false);
});

test('a slide is seen moving, and counts when it stops', () => {
  const [{ before, after, was }] = besideEachOther(rungMatch(1, 5), 1);
  const showing = new Showing(was);
  showing.advance(5);
  expect([showing.isMoving, showing.discs(true)]).toEqual([false, []]);
  showing.follow(before, after);
  const places = [0.1, 0.1].map((seconds) => {
    showing.advance(seconds);
    return showing.discs(true)[0].x;
  });
  expect(places[1]).toBeGreaterThan(places[0] + 10);
  expect(showing.position.state.hand).toBe(30);
  showing.advance(5);
  expect([showing.isMoving, showing.position]).toEqual([false, positionAfter(was, 1)]);
  showing.end();
  expect(showing.position).toBe(was.end);
});

test('a whole round that waits is caught up on in seven seconds of play, and no slide is left out', () => {
  const steps = besideEachOther(rungMatch(1, 5), 1).slice(0, 30);
  const [showing, seen] = [new Showing(steps[0].was), new Set()];
  for (const { before, after } of steps) showing.follow(before, after);
  for (let frame = 0; frame < 7 * 60; frame++) {
    showing.advance(1 / 60);
    seen.add(showing.position);
  }
  expect([showing.isMoving, showing.position.state.round, seen.size]).toEqual([false, 2, 31]);
});

test('an opponent’s mood follows the totals', () => {
  const during = (own, theirs) => moodIn({ ...scoresOf(own, theirs), leg: 1 });
  expect(moodIn(rungMatch(1, 1))).toBe('greeting');
  expect([90, 91, 109, 110].map((own) => during(own, 100))).toEqual([
    'ahead',
    'close',
    'close',
    'behind',
  ]);
  expect([79, 80, 81].map((own) => moodAfter(scoresOf(100, 60, own, 120), 1))).toEqual([
    'won',
    'drawn',
    'lost',
  ]);
  expect(moodAfter(scoresOf(100, 60, 0, 120), 0)).toBe('behind');
  expect(moodAfter(scoresOf(100), 0)).toBeUndefined();
});

test('each opponent has a face and lines of their own', () => {
  const faces = RUNGS.map((rung) => drawn(Face, { rung, mood: 'greeting' }));
  const lines = opponentWords.lines.flatMap(Object.values);
  expect([new Set(faces).size, new Set(lines).size]).toEqual([8, 8 * 7]);
  expect(drawn(Face, { rung: 1, mood: 'behind' })).not.toBe(faces[0]);
});

test('the panel has their score and both totals, and only one line of it is read out', () => {
  const game = opponentsGame(rungMatch(1, 5), 1);
  const { state, scene } = positionAfter(game, 20);
  const match = withOpponentAt({ ...scoresOf(140, 60), leg: 1 }, state);
  const html = drawn(Panel, {
    rung: 1,
    board: scene.board,
    match: signal(match),
    isKnown: signal(true),
    discs: signal(new Showing({ ...game, due: 20 }).discs(true)),
    spoken: signal(''),
  });
  const total = 60 + state.score;
  expect(textOf(html)).toBe(
    ` ${state.score} You 140 Kitchen table ${total} “You lead, dear. Have a biscuit.” `,
  );
  expect(html.match(/<circle class/g)).toHaveLength(state.discs.length);
  expect(html.match(/<[^>]*aria-live[^>]*>./g)).toEqual([expect.stringMatching(/unseen.*<$/)]);
  expect(totalsLine(match)).toBe(`Totals so far: You 140, Kitchen table ${total}.`);
});

test('the ladder has the rungs that are won, the next, and the prizes of all', () => {
  const rowsOf = (props) => drawn(Rungs, props).split('<li').slice(1);
  const rows = rowsOf({ climbed: 2, begun: 1 });
  expect(rows.map((row) => /(Continue|Play again|Play|Locked)</.exec(row)[1])).toEqual([
    'Continue',
    'Play again',
    'Play',
    ...Array(5).fill('Locked'),
  ]);
  expect(textOf(rows[2])).toMatch(/Café regular You are here .* Prizes: Cheese Orange Play/);
  const standsOn = (climbed) =>
    rowsOf({ climbed }).findIndex((row) => row.includes('aria-current'));
  expect([0, 2, 7, 8].map(standsOn)).toEqual([0, 2, 7, 7]);
});
