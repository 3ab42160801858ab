// The cells of a round as the screen has them, and the order in which they are filled.
import { targetOf } from '../../../worker/score-sheet/event/clashes.ts';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import { isDue } from '../../../worker/score-sheet/event/rows.ts';
import { nameOfTarget, type Target } from '../../../worker/score-sheet/event/submission.ts';
import type { Game, Round, Row } from '../../../worker/score-sheet/event/types.ts';

/** A cell on the screen. */
export interface Box {
  /** The same whatever its player is called. */
  name: string;
  cell: Target;
  board: number;
  game: Game | undefined;
  /** How many games its score is the total of. */
  span: number;
  /** Whether no score is expected there. */
  isAway: boolean;
}

/** Lines of cells that are filled a column at a time: a whole grid, or one match. */
export type Block = Box[][];

export const boxesOf = (round: Round, row: Row, numbers: number[], isAway = false): Box[] =>
  numbers.map((number) => {
    const [cell, game] = [targetOf(round, row.entrant, number), row.games.get(number)];
    return {
      name: nameOfTarget(cell),
      cell,
      board: row.boards[number - 1] ?? 0,
      game,
      span: game?.games ?? round.span,
      isAway: isAway || !isDue(round, row, number),
    };
  });

/** More fields than this make a tablet slow to open the page. */
const MOST_BOXES = 4000;

/** How many games of a round are shown at once. */
const widthOf = ({ rows }: Round): number =>
  Math.min(Math.max(10, 10 * Math.floor(MOST_BOXES / 10 / rows.length)), 100);

export const stretchesOf = (round: Round): number => Math.ceil(round.length / widthOf(round));

/** `stretch` is from 0. */
export function numbersIn(round: Round, stretch: number): number[] {
  const before = Math.min(stretch, stretchesOf(round) - 1) * widthOf(round);
  return numbersFrom(before + 1, Math.min(widthOf(round), round.length - before));
}

/** Down a game's column, and on to the next game. */
const inTurn = (blocks: Block[]): Box[] =>
  blocks.flatMap((lines) =>
    (lines.at(0) ?? []).flatMap((_, column) => lines.map((line) => line[column])),
  );

export const firstOpen = (blocks: Block[]): Box | undefined =>
  inTurn(blocks).find(({ isAway, game }) => !isAway && !game);

/** Past those who are not there. */
export function boxAfter(blocks: Block[], name: string, by: 1 | -1): Box | undefined {
  const order = inTurn(blocks);
  if (by < 0) order.reverse();
  const at = order.findIndex((box) => box.name === name);
  return order.find(({ isAway, game }, nth) => nth > at && (!isAway || game));
}

export type Arrow = [down: number, right: number];

export function boxBeside(blocks: Block[], name: string, [down, right]: Arrow): Box | undefined {
  const lines = blocks.flat();
  const row = lines.findIndex((line) => line.some((box) => box.name === name));
  const column = lines[row].findIndex((box) => box.name === name);
  const line: Box[] | undefined = lines[row + down];
  return right ? line[column + right] : (line?.[column] ?? line?.at(-1));
}
