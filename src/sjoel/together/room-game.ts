// A match on several devices, on the screen.
import * as v from 'valibot';
import { counts, onward, type Match } from '../../../worker/sjoel/match/match.ts';
import type { Slide as Aim } from '../../../worker/sjoel/release.ts';
import type { Options, Sjoel } from '../../../worker/sjoel/types.ts';
import { levelOf } from '../../../worker/who.ts';
import { Play } from '../../shell/play/play.ts';
import { openGame, rulesOf, startGame } from '../../shell/play/referee.ts';
import { clamp } from '../../shell/ui/dom.ts';
import { playTogether } from '../../together/index.ts';
import type { LogStep } from '../../together/log.ts';
import type { RoomSession } from '../../together/room-session.ts';
import { onBoard, WIDEST_ANGLE } from '../input/aim.ts';
import { keepMatch } from '../look-back.ts';
import { showing } from '../match/new-match.ts';
import { matchWords } from '../match/words.ts';
import { Session } from '../session.ts';
import type { Company, Stage } from '../stage.ts';
import { Move, sjoelRulebook, Slide, type Progress } from './rulebook.ts';
import { describe, freshTerms, termsFields } from './terms.ts';

/** With the seats as this device knows them now. A game in which a computer stood in sets no record. */
function seated(match: Match, step: LogStep<Progress>, session: RoomSession<Progress>): Match {
  const all = session.whoIn(step);
  return {
    ...match,
    seats: all.map((who) => ({ who, aid: null })),
    playing: match.playing.map((game, seat) =>
      levelOf(all[seat]) === levelOf(match.seats[seat].who) ? game : { ...game, coached: true },
    ),
  };
}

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

const endsGame = ({ deed, progress: { match, last } }: LogStep<Progress>): boolean =>
  deed.kind === 'move' && counts(match, last);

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
    const { step, line, isWatching, isHeld } = session;
    const reached = isHeld ? step.progress.match : onward(step.progress.match);
    const match = withTrials(seated(reached, step, session), play?.options.match);
    const board = await opened(showing(match, (isHeld ? null : match.turn) ?? step.progress.last));
    if (until.aborted) return;
    const asTold = (slide: Aim): unknown => {
      const { contest, coached } = own.options.match.playing[own.options.shown.seat];
      return { slide, contest, coached };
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
      arrive: () => line.standAt(session.step),
      goOn: () => session.goOn(),
      rematch: () => session.rematch(),
      isWatching,
    };
    if (!line.element.isConnected) stage.scoreboard.company.append(line.element);
    new Session({ ...stage, company }, own, until).begin();
  }

  async function keep(step: LogStep<Progress>, session: RoomSession<Progress>): Promise<boolean> {
    if (!endsGame(step)) return false;
    const match = seated(step.progress.match, step, session);
    const { rulesRevision } = (await opened(showing(match, step.progress.last))).save;
    return (await keepMatch(match, rulesRevision)).isNew;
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
      keep,
    },
    stage.host,
    signal,
  );
}
