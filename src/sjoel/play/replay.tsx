// A game from a link. It is played again slide by slide, and no save is read or written.
import { signal as signalOf } from '@preact/signals';
import {
  afterSlide,
  begin,
  endsRound,
  isOver,
  UNPLAYED,
} from '../../../worker/sjoel/match/match.ts';
import type { Options, Sjoel } from '../../../worker/sjoel/types.ts';
import type { ReadLink } from '../../../worker/sjoel/link.ts';
import { worded } from '../../../worker/wording.ts';
import { inThisLanguage } from '../../results/computers.ts';
import { conditionWords } from '../../results/conditions.ts';
import { hasKeys, hasMouse } from '../../shell/ui/devices.ts';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import { aidOf } from '../aids.ts';
import { howPlayed, scoredBy } from '../cards/how-played.ts';
import { FewActions, toTitle } from '../../shell/cards/few-actions.tsx';
import { showCard } from '../../shell/cards/show.tsx';
import { showFailureCard, showLinkRefusal } from '../../shell/cards/failure.tsx';
import { Message, WAY_BACK_ICON } from '../../shell/ui/controls.tsx';
import { clamp } from '../../shell/ui/dom.ts';
import { playback } from '../../shell/play/playback.ts';
import { MoveLoop } from '../../shell/play/move-loop.ts';
import { Play } from '../../shell/play/play.ts';
import type { Mover } from '../../shell/play/mover.ts';
import { replayGame, rulesOf } from '../../shell/play/referee.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { Flights } from '../drawing/flights.ts';
import { tellSetAside } from '../drawing/set-aside.ts';
import { billing } from '../billing.ts';
import { newMatch, ownSeat, showing, soloSetUp } from '../match/new-match.ts';
import { isOwnReplay } from './own-replay.ts';
import { SLOWLY, TORTOISE } from './slow-motion.ts';
import type { Stage } from '../stage.ts';
import { Tally } from '../cards/tally.tsx';
import { titleWords } from '../title-words.ts';
import { words } from '../words.ts';
import { playWords } from './words.ts';

/** Seconds from one disc's leaving to the next one's. */
const BEAT = 0.55;

/** A challenger has the same aid and coach, and exact keys only against exact keys. */
const challenge = ({ rules, board, level, contest, coached, score }: ReadLink): Options =>
  newMatch({
    ...soloSetUp(),
    mode: { kind: 'challenge', toBeat: score, coached },
    rules,
    board,
    seats: [{ ...ownSeat(), aid: contest?.aid ?? null }],
    realHand: contest ? contest.swayed || !contest.keys : level !== null,
  });

function termsOf(game: ReadLink): string {
  const options = challenge(game);
  const [{ realHand }, { coached }] = [options.match, game];
  const aid = conditionWords.aids[aidOf(options)];
  // It never sways a finger.
  const terms = [
    aid,
    realHand && (hasKeys() || hasMouse()) && conditionWords.realHand,
    coached && titleWords.coach.label,
  ];
  return playWords.replay.terms(terms.filter(Boolean).join(', '));
}

function showResult(
  game: ReadLink,
  { host }: Stage,
  signal: AbortSignal,
  watch?: () => void,
): void {
  const { player, score, counts, physics } = game;
  const name =
    (game.level ? inThisLanguage(player) : player) || (isOwnReplay() ? '' : words.someone);
  const beat = (): void => host.newGame(challenge(game));
  const onWatch = (): void => {
    card.close();
    watch?.();
  };
  const { replay } = playWords;
  const card = showCard({ title: scoredBy(name, score), kind: 'round', signal }, () => (
    <>
      <p class="tagline">{howPlayed(game)}</p>
      {physics !== 'same' && <Message text={replay.cannot[physics]} />}
      <Tally counts={counts} />
      {!isOwnReplay() && <p class="aside">{termsOf(game)}</p>}
      <FewActions
        actions={[
          watch && { label: replay.watch, run: onWatch, isMain: true, hasFocus: true },
          isOwnReplay() && { label: replay.toResult, run: () => history.back() },
          { label: replay.beat, run: beat },
          toTitle(host),
        ]}
      />
    </>
  ));
}

/** The match of one that these slides come to. */
function reached({ options: { match }, moves, position }: Play<Sjoel>): Options {
  const [last, fresh] = [moves.at(-1), begin(match)];
  if (!last) return showing(fresh);
  const before = { ...fresh, playing: [{ ...UNPLAYED, moves: moves.slice(0, -1) }] };
  return showing(afterSlide(before, last, position.state), 0);
}

/** Puts the buttons of a replay on the stage. `play` stands at the game's end. */
function watchable(game: ReadLink, play: Play<Sjoel>, stage: Stage, signal: AbortSignal): void {
  const { picture, scoreboard, host } = stage;
  const { slides } = game;
  const { board } = play.position.scene;
  /** The slides that will have been made when the replay next stands still. */
  let until = slides.length;
  const [runs, slow] = [signalOf(false), signalOf(false)];
  const flights = new Flights(stage);
  const showScore = (): void => {
    scoreboard.setHint('mode', playWords.replay.at(play.moves.length, slides.length));
    scoreboard.score.value = { state: play.position.state, billing: billing(play.options) };
  };

  const seat: Mover<Sjoel> = {
    isPerson: false,
    async takeTurn(give, stay) {
      const slide = slides[play.reached.moves.length];
      await flights.startIsFree(stay);
      if (stay.aborted) return;
      scoreboard.gauge.show(slide, 'guided', board);
      picture.aim({ ...slide, guided: true });
      await playback(BEAT, () => {}, host.pause, stay);
      picture.aim(null);
      give(slide);
    },
  };
  const loop = new MoveLoop(
    play,
    {
      seat: () => (!play.reached.state.over && play.reached.moves.length < until ? seat : null),
      overlaps: ({ before, played }) =>
        !slow.value && !endsRound(before.state, played.position.state),
      optionsAfter: ({ match }, { move, played }) =>
        showing(afterSlide(match, move, played.position.state), 0),
      present: ({ before, played }, cut) =>
        flights.fly(before, played.motion, cut, slow.value ? SLOWLY : undefined),
      settle(step, cut) {
        showScore();
        tellSetAside(step, scoreboard);
        return flights.land(step, cut);
      },
      still(step) {
        runs.value &&= play.moves.length < until;
        showScore();
        picture.still(play.position);
        if (step && isOver(play.options.match)) showResult(game, stage, signal, () => run(0));
      },
      refused: () => {},
      failed: (error) => showFailureCard(error, signal),
    },
    signal,
  );

  /** Goes to the board after `from` slides, and plays on from there up to `to`. */
  function go(from: number, to = from, running = false): void {
    [until, runs.value] = [clamp(to, 0, slides.length), running];
    picture.aim(null);
    loop.change(async () => {
      await play.goTo(from, slides);
      play.amend(reached(play));
    });
  }

  const made = (): number => Math.min(play.moves.length, until);
  const isMoving = (): boolean => made() < until;
  const run = (from: number): void => go(from, slides.length, true);
  const back = (): void => go(made() - 1);
  const toggleRun = (): void => (isMoving() ? go(made()) : run(made()));
  function onward(): void {
    const last = slides.length - 1;
    if (runs.value) go(Math.min(made() + 1, last));
    // A press during a step is for the slide after it.
    else go(isMoving() ? Math.min(until, last) : until, until + 1);
  }
  const toggleSlow = (): unknown => (slow.value = !slow.value);
  const { replay } = playWords;
  const toResult = { label: replay.toResult, icon: WAY_BACK_ICON, run: () => history.back() };
  for (const button of [
    ...(isOwnReplay() ? [{ ...toResult, key: 'backspace' }] : []),
    {
      label: replay.back,
      icon: 'M7 6v12M18 6l-8 6 8 6z',
      run: back,
      key: 'arrowleft',
      repeats: true,
    },
    { label: replay.runs, icon: 'M8 5l11 7-11 7z', run: toggleRun, key: ' ', isPressed: runs },
    {
      label: replay.next,
      icon: 'M17 6v12M6 6l8 6-8 6z',
      run: onward,
      key: 'arrowright',
      repeats: true,
    },
    { label: replay.slowly, icon: TORTOISE, run: toggleSlow, key: 'l', isPressed: slow },
  ])
    scoreboard.addButton(button, signal);
  scoreboard.gauge.show(slides[0], 'guided', board);
  loop.begin();
  // Only watching needs a landscape screen, so the result can be read upright.
  showResult(game, stage, signal, () => {
    host.enter();
    keepAwake(signal);
    run(0);
  });
}

export async function followLink(link: string, stage: Stage, signal: AbortSignal): Promise<void> {
  const game = await searcher.call(async (search) => search.readLink(link));
  const refuse = (reason: string): void =>
    showLinkRefusal(reason, () => stage.host.toTitle(), signal);
  if (!game.ok) return refuse(worded(playWords.linkFaults, game));
  const seats = [{ who: { kind: 'remote', name: game.player } as const, aid: null }];
  const slides = game.physics === 'same' ? game.slides : [];
  const opened = await replayGame<Sjoel>(
    'sjoelbak',
    newMatch({ ...soloSetUp(), rules: game.rules, board: game.board, seats }),
    slides,
  );
  if (!opened.ok) return refuse(playWords.linkFaults.damaged);
  if (signal.aborted) return;
  const play = new Play(opened, rulesOf<Sjoel>('sjoelbak'), null);
  play.amend(reached(play));
  stage.picture.aim(null);
  if (slides.length === 0) {
    stage.picture.still(play.position);
    return showResult(game, stage, signal);
  }
  watchable(game, play, stage, signal);
}
