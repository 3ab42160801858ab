// A match on several devices, on the screen.
import { h } from 'preact';
import * as v from 'valibot';
import { onward, type Match } from '../../../worker/sjoel/match/match.ts';
import type { Slide as Aim } from '../../../worker/sjoel/release.ts';
import type { Options, Sjoel } from '../../../worker/sjoel/types.ts';
import type { Who } from '../../../worker/who.ts';
import { Play } from '../../shell/play/play.ts';
import { openGame, rulesOf, startGame } from '../../shell/play/referee.ts';
import { store } from '../../shell/storage/device-store.ts';
import { clamp } from '../../shell/ui/dom.ts';
import { playTogether } from '../../together/index.ts';
import type { RoomSeat } from '../../together/messages.ts';
import type { RoomSession } from '../../together/room-session.ts';
import { isTakenOver } from '../../together/seats.ts';
import { usualAid } from '../aids.ts';
import { onBoard, WIDEST_ANGLE } from '../input/aim.ts';
import { keepApart, keepMatch } from '../look-back.ts';
import { showing } from '../match/new-match.ts';
import { computerWords } from '../../results/computers.ts';
import { matchWords } from '../match/words.ts';
import { Session } from '../session.ts';
import type { Company, Stage } from '../stage.ts';
import { asPlayed, seated, sjoelHistory } from './history.ts';
import { Move, sjoelRulebook, Slide, type Progress } from './rulebook.ts';
import { describe, firstLobby, freshTerms, termsFields } from './terms.tsx';

/** Trial discs stay on this device, so the log does not bring them back. */
const withTrials = (match: Match, before: Match | undefined): Match =>
  before?.seed === match.seed && before.leg === match.leg
    ? {
        ...match,
        playing: match.playing.map((game, at) => ({ ...game, trials: before.playing[at].trials })),
      }
    : match;

const withinReach = ({ lane, angle, power }: Aim): Aim => ({
  lane: onBoard(lane),
  angle: clamp(angle, -WIDEST_ANGLE, WIDEST_ANGLE),
  power: clamp(power, 0, 1),
});

function opened(options: Options): ReturnType<typeof openGame<Sjoel>> {
  const { state, moves } = options.match.playing[options.shown.seat];
  return state ? openGame('sjoelbak', { options, state, moves }) : startGame('sjoelbak', options);
}

export async function playSjoelenTogether(
  link: string,
  stage: Stage,
  signal: AbortSignal,
): Promise<void> {
  const rules = rulesOf<Sjoel>('sjoelbak');
  let play: Play<Sjoel> | undefined;

  async function show(session: RoomSession<Progress>, until: AbortSignal): Promise<void> {
    const { step, line, isWatching, isHeld, seats, room } = session;
    const who = (seat: RoomSeat): Who => seats.who(seat);
    const next = onward(step.progress.match);
    const reached =
      isHeld || next.turn === null ? asPlayed(step, who) : seated(next, step.seats.map(who));
    const match = withTrials(reached, play?.options.match);
    const board = await opened(showing(match, (isHeld ? null : match.turn) ?? step.progress.last));
    if (until.aborted) return;
    const asTold = (slide: Aim): unknown => {
      const { seat } = own.options.shown;
      const { contest, coached } = own.options.match.playing[seat];
      // A game in which a computer stood in sets no record.
      return { slide, contest, coached: coached || isTakenOver(step.seats[seat], room.seal.host) };
    };
    const own: Play<Sjoel> = (play = new Play(board, session.logging(rules, asTold), null));
    const company: Company = {
      isHere: (seat) => session.playsHere(step.seats[seat]),
      awaitSlide: async (showAim, stay) =>
        v.parse(
          Move,
          await session.awaitMove(stay, (aim) => v.is(Slide, aim) && showAim(withinReach(aim))),
        ),
      tellAim: (aim) => session.tellAim(aim),
      arrive: () => session.arrive(),
      sawResult: () => session.sawResult(),
      goOn: () => session.goOn(),
      rematch: () => session.rematch(),
      isWatching,
      isHeld,
    };
    const { scoreboard } = stage;
    if (!scoreboard.panels.company.peek())
      scoreboard.showPanel('company', h(line.View, null), signal);
    new Session({ ...stage, company }, own, until).begin();
  }

  const revisionOf = async (match: Match): Promise<number> =>
    (await opened(showing(match))).save.rulesRevision;
  const history = sjoelHistory(
    store,
    async (match) => keepMatch(match, await revisionOf(match)),
    async (match, seat) => keepApart(match, seat, await revisionOf(match)),
  );

  stage.picture.empty();
  await playTogether<Progress>(
    link,
    {
      id: 'sjoelbak',
      rules: await sjoelRulebook(rules),
      freshTerms,
      firstLobby,
      termsFields,
      describe,
      levels: computerWords.levels,
      byLink: { how: matchWords.byLink, start: () => stage.host.newGame() },
      show,
      history,
      aid: usualAid,
    },
    stage.host,
    signal,
  );
}
