// A match on several devices, on the screen.
import * as v from 'valibot';
import type { Opened } from '../../../worker/contract.ts';
import type { Slide as Aim } from '../../../worker/sjoel/release.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { Play } from '../../shell/play/play.ts';
import { rulesOf } from '../../shell/play/referee.ts';
import { clamp } from '../../shell/ui/dom.ts';
import { playTogether } from '../../together/index.ts';
import type { RoomSeat } from '../../together/messages.ts';
import type { RoomSession } from '../../together/room-session.ts';
import { onBoard, WIDEST_ANGLE } from '../input/aim.ts';
import { enterGames } from '../match/ending.ts';
import { gameNumber, seatNumber } from '../match/match.ts';
import { matchWords } from '../match/words.ts';
import { playOn } from '../playing.ts';
import type { Company, Stage } from '../stage.ts';
import { Move, sjoelRulebook, Slide, type Progress } from './rulebook.ts';
import { describe, freshTerms, termsFields } from './terms.ts';

/** With the seats as they are now. A game in which a computer stood in sets no record. */
function seated({ save, scene }: Opened<Sjoel>, sitters: RoomSeat[]): Opened<Sjoel> {
  const { options } = save;
  const seat = seatNumber(options);
  const seats = options.seats.map((each, at) => ({ ...each, level: sitters[at].level }));
  const coached = options.coached || seats[seat].level !== options.seats[seat].level;
  return { ok: true, save: { ...save, options: { ...options, seats, coached } }, scene };
}

const withinReach = ({ lane, angle, power }: Aim): Aim => ({
  lane: onBoard(lane),
  angle: clamp(angle, -WIDEST_ANGLE, WIDEST_ANGLE),
  power: clamp(power, 0, 1),
});

export async function playSjoelenTogether(
  link: string,
  stage: Stage,
  signal: AbortSignal,
): Promise<void> {
  const rules = rulesOf<Sjoel>('sjoelbak');
  /** Trial discs stay on this device, so the log does not bring them back with a seat's turn. */
  const trials = new Map<string, Aim[]>();

  function show(session: RoomSession<Progress>, showing: AbortSignal): void {
    const { progress, seats } = session.step;
    const asTold = (slide: Aim): unknown => {
      const { contest, coached } = play.options;
      return { slide, contest, coached };
    };
    const play: Play<Sjoel> = new Play(
      seated(progress.now, seats),
      session.logging(rules, asTold),
      null,
    );
    const seat = seatNumber(play.options);
    const game = `${play.options.seed} ${gameNumber(play.options)} ${seat}`;
    play.amend({ ...play.options, trials: trials.get(game) ?? [] });
    showing.addEventListener('abort', () => trials.set(game, play.options.trials));

    const awaitSlide: Company['awaitSlide'] = async (showAim, stay) => {
      const told = await session.awaitMove(
        stay,
        (aim) => v.is(Slide, aim) && showAim(withinReach(aim)),
      );
      const { slide, contest, coached } = v.parse(Move, told);
      play.amend({ ...play.options, contest, coached });
      return slide;
    };
    const { isOwnTurn, isWatching, line } = session;
    const company: Company = {
      awaitSlide: isOwnTurn ? null : awaitSlide,
      tellAim: (aim) => session.tellAim(aim),
      isWatching,
    };
    if (!line.element.isConnected) stage.scoreboard.company.append(line.element);
    playOn({ ...stage, host: session.hosting(stage.host), company }, play, showing);
  }

  stage.picture.empty();
  await playTogether<Progress>(
    link,
    {
      id: 'sjoelbak',
      rules: await sjoelRulebook(rules),
      freshTerms,
      termsFields,
      describe,
      levels: matchWords.levels.slice(1),
      byLink: { how: matchWords.byLink, start: () => stage.host.newGame() },
      show,
      skip: async ({ progress: { ended }, seats }, { isWatching }) =>
        ended && !isWatching && enterGames(new Play(seated(ended, seats), rules, null)),
    },
    stage.host,
    signal,
  );
}
