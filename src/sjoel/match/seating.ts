import { searcher } from '../../shell/play/searcher.ts';
import { seatPerson } from '../play/person.ts';
import type { Turn } from '../turn.ts';
import { seatComputer, shownMover } from './computer.ts';

/** Gives a turn to whoever has that seat: another device, a computer or a person. */
export function takeSeat(turn: Turn): void {
  const [{ company, scoreboard }, { who }] = [turn.stage, turn.seat];
  if (company && !company.isHere(turn.seatNumber)) {
    scoreboard.setHint('mode', '');
    const awaitSlide: Parameters<typeof shownMover>[1] = async (showAim, stay) => {
      const { slide, ...marks } = await company.awaitSlide(showAim, stay);
      turn.mark(marks);
      return slide;
    };
    turn.mover = shownMover(turn, awaitSlide, who.kind === 'computer');
  } else if (who.kind === 'computer') {
    const { level } = who;
    seatComputer(turn, (state, seed) =>
      searcher.call((search) => search.chooseSlide(state, { level, seed })),
    );
  } else seatPerson(turn);
}
