// Quoridor on two devices, on the screen.
import type { Quoridor } from '../../../worker/quoridor/types.ts';
import { device as thisDevice } from '../../results/device.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { Play } from '../../shell/play/play.ts';
import { rulesOf, startGame } from '../../shell/play/referee.ts';
import type { Mover } from '../../shell/play/mover.ts';
import { freshSeed } from '../../shell/ui/seed.ts';
import { playTogether } from '../../together/index.ts';
import type { RoomSession } from '../../together/room-session.ts';
import { isTakenOver } from '../../together/seats.ts';
import type { PlayOn, Stage } from '../controller.tsx';
import { quoridorHistory } from '../record.ts';
import type { Company } from '../session.ts';
import { words } from '../words.ts';
import { quoridorRulebook, type Progress } from './rulebook.ts';

export async function playQuoridorTogether(
  link: string,
  stage: Stage,
  playOn: PlayOn,
  signal: AbortSignal,
): Promise<void> {
  const rules = rulesOf<Quoridor>('quoridor');
  const twoPeople = { computer: null, seed: freshSeed() };

  function show(session: RoomSession<Progress>, showing: AbortSignal): void {
    const { step, room, line, isHeld } = session;
    const isOwn = step.seats.map(
      ({ device, level }) => device === room.seal.device && !(level && room.seal.isHost),
    );
    const elsewhere: Mover<Quoridor> = {
      isPerson: false,
      takeTurn: async (give, stay) => give(String(await session.awaitMove(stay))),
    };
    const company: Company = {
      playerOf: (side) =>
        session.playsHere(step.seats[side]) ? step.seats[side].level : elsewhere,
      Line: line.View,
      sawResult: () => session.sawResult(),
      again: { label: shellWords[isHeld ? 'continue' : 'playAgain'], run: () => session.rematch() },
      arrive: () => session.arrive(),
    };
    const play = new Play(
      step.progress,
      session.logging(rules, (move) => move),
      null,
    );
    const names = step.seats.map((seat) =>
      isTakenOver(seat, room.seal.host) ? words.standIn(seat.name) : seat.name,
    );
    play.amend({
      ...play.options,
      together: { names, near: isOwn[names.length / 2] && !isOwn[0] ? 1 : 0 },
    });
    playOn({ ...stage, company }, play, showing);
  }

  const { save, scene } = await startGame<Quoridor>('quoridor', twoPeople);
  stage.pieces.place({ state: save.state, scene }, null);
  await playTogether<Progress>(
    link,
    {
      id: 'quoridor',
      rules: await quoridorRulebook(rules),
      freshTerms: () => ({ seed: freshSeed() }),
      whyNotSeats: (count) => count === 3 && words.twoOrFour,
      describe: () => 'Quoridor',
      levels: ([1, 2, 3, 4] as const).map((level) => words.computer(level)),
      byLink: { how: words.byLink, start: () => stage.host.newGame(twoPeople) },
      show,
      history: quoridorHistory(thisDevice),
    },
    stage.host,
    signal,
  );
}
