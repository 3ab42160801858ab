// A rung of the ladder: two games against that rung's opponent, in which the challenger always begins.
import * as v from 'valibot';
import { isOver } from '../../../worker/sjoel/match/match.ts';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { computerWords } from '../../results/computers.ts';
import { device, players } from '../../results/device.ts';
import { rungsClimbed } from '../../results/progress.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { seatComputer } from '../match/computer.ts';
import { newMatch, ownSeat, soloSetUp } from '../match/new-match.ts';
import { seatPerson } from '../play/person.ts';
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
  return isOver(scores) && leader.seat === 0 && other.place > 1 ? leader.total : null;
}

export const mode = defineMode(
  'ladder',
  Rung,
  ({ rung }) => ({
    slot: 'ladder',
    occasion: rung,
    hasCoach: false,
    billing: (parts, { shown }) =>
      shown.seat === 0 ? parts.with(0, sjoelWords.versus(computerWords.rungs[rung - 1])) : parts,
    seat: (turn) =>
      turn.seatNumber === 0
        ? seatPerson(turn)
        : seatComputer(turn, (state, seed) =>
            searcher.call((search) => search.opponentsSlide(state, rung, seed)),
          ),
    async finish(scores) {
      const [{ who }, total] = [scores.seats[0], winningTotal(scores)];
      if (who.kind === 'player' && total !== null)
        await recordScore(device, 'ladder', who.id, `rung-${rung}`, total);
    },
    async remark(scores) {
      if (!isOver(scores)) return null;
      const next = computerWords.rungs.at(rung);
      const won = next ? ladderWords.won(next) : ladderWords.top;
      const line = winningTotal(scores) === null ? ladderWords.lost : won;
      return { line, page: { route: 'ladder', name: ladderWords.name } };
    },
    again: newMatch,
  }),
  async (which) => {
    const highest = Math.min((await rungsClimbed(device, players.current)) + 1, RUNGS.length);
    return /^[1-9]$/.test(which) && Number(which) <= highest ? ladderMatch(Number(which)) : null;
  },
);
