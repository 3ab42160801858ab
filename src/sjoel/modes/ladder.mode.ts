// A rung of the ladder: two games against that rung's opponent, in which the challenger always begins.
import { h } from 'preact';
import * as v from 'valibot';
import { CHALLENGER } from '../../../worker/sjoel/match/in-step.ts';
import { isOver } from '../../../worker/sjoel/match/match.ts';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { computerWords } from '../../results/computers.ts';
import { device, players } from '../../results/device.ts';
import { placeOfGame } from '../../results/history.ts';
import { rungsClimbed } from '../../results/progress.ts';
import { newMatch, ownSeat, soloSetUp } from '../match/new-match.ts';
import { playBeside } from '../opponent/beside.tsx';
import { moodAfter } from '../opponent/mood.ts';
import { Saying } from '../opponent/saying.tsx';
import { seatPerson } from '../play/person.ts';
import { prizeWords } from '../prizes/words.ts';
import { words as sjoelWords } from '../words.ts';
import { defineMode } from './mode.ts';
import { ladderWords } from './ladder-words.ts';

export const Rung = {
  rung: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(RUNGS.length)),
};

/** It is a contest, so a disc that is aimed by keys or mouse sways. */
function ladderMatch(rung: number): Options {
  const name = computerWords.rungs[rung - 1];
  // A result and a link hold one of four levels, so each opponent has the nearest.
  const level = ([1, 1, 2, 2, 3, 3, 4, 4] as const)[rung - 1];
  return newMatch({
    ...soloSetUp(),
    mode: { kind: 'ladder', rung },
    seats: [ownSeat(), { who: { kind: 'computer', level, name }, aid: null }],
    rules: 'federation',
    board: 2 * rung - 1,
    tours: true,
    games: 2,
    realHand: true,
  });
}

/** The challenger's total, if that has won outright. */
function winningTotal(scores: Scores): number | null {
  const [leader, other] = standings(scores);
  return isOver(scores) && leader.seat === CHALLENGER && other.place > 1 ? leader.total : null;
}

function winningLine(rung: number): string {
  const next = computerWords.rungs.at(rung);
  const prizes = ladderWords.prizes(prizeWords.prizes[rung - 1], prizeWords.finishes[rung - 1]);
  return `${next ? ladderWords.won(next) : ladderWords.top} ${prizes}`;
}

export const mode = defineMode(
  'ladder',
  Rung,
  ({ rung }) => ({
    slot: 'ladder',
    occasion: rung,
    hasCoach: false,
    // In play the panel names the opponent, and a phone's header has no room for it.
    billing: (parts, { shown }, isInPlay) =>
      shown.seat === CHALLENGER
        ? parts.with(0, isInPlay ? '' : sjoelWords.versus(computerWords.rungs[rung - 1]))
        : parts,
    seat(turn) {
      // An older save may have the opponent's board on view.
      if (turn.seatNumber === CHALLENGER) seatPerson(turn);
      else turn.mover = null;
    },
    beside: (turn) => playBeside(turn, rung),
    async finish(scores) {
      const [{ who }, total] = [scores.seats[CHALLENGER], winningTotal(scores)];
      if (who.kind === 'player' && total !== null)
        await recordScore(device, 'ladder', who.id, `rung-${rung}`, total);
    },
    async remark(scores, { id }) {
      const mood = moodAfter(scores, Math.floor(placeOfGame(id).index / scores.seats.length));
      const figure = mood && h(Saying, { rung, mood });
      if (!isOver(scores)) return { figure };
      const line = winningTotal(scores) === null ? ladderWords.lost : winningLine(rung);
      return { line, figure, page: { route: 'ladder', name: ladderWords.name } };
    },
    again: newMatch,
  }),
  async (which) => {
    const highest = Math.min((await rungsClimbed(device, players.current)) + 1, RUNGS.length);
    return /^[1-9]$/.test(which) && Number(which) <= highest ? ladderMatch(Number(which)) : null;
  },
);
