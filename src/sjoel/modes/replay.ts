// A game from a link. It is played again slide by slide, and no save is read or written.
import type { Played, Position } from '../../../worker/contract.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { ReadLink } from '../../../worker/sjoel/link.ts';
import { contestLabel } from '../../results/contests.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { showLinkRefusal } from '../../shell/cards/failure.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { playback } from '../../shell/play/playback.ts';
import { playMove, startGame } from '../../shell/play/referee.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { newMatch, SOLO, type SetUp } from '../match/match.ts';
import { SLOW_PACE } from './slow-motion.ts';
import type { Stage } from '../stage.ts';
import { tally } from '../drawing/tally.ts';
import { words } from '../words.ts';

/** Seconds between two slides. */
const BEAT = 0.4;

/** The rules of a shared game, and what it says of how it was played. */
const describe = ({ rules, level, contest, coached }: ReadLink): string =>
  [
    words.ruleSets[rules],
    level && words.match.levels[level],
    contest && contestLabel(contest),
    coached && words.coach.helped,
  ]
    .filter(Boolean)
    .join(' · ');

/** A challenger has the same aid, and exact keys only against exact keys. */
const challenge = ({ rules, level, contest }: ReadLink): SetUp => ({
  ...SOLO,
  rules,
  seats: [{ ...SOLO.seats[0], aid: contest?.aid ?? null }],
  realHand: contest ? contest.swayed || !contest.keys : level !== null,
});

function showResult(
  game: ReadLink,
  { host }: Stage,
  signal: AbortSignal,
  watch?: () => void,
): void {
  const { player, score, counts, physics } = game;
  const beat = (): void => host.newGame(newMatch(challenge(game), score));
  const onWatch = (): void => {
    card.close();
    watch?.();
  };
  const card = openCard(
    { title: words.scores(player || words.someone, score), kind: 'round', signal },
    el('p', { class: 'tagline' }, describe(game)),
    physics !== 'same' &&
      el('p', { class: 'message', role: 'alert' }, words.replay.cannot[physics]),
    tally(counts, Math.min(...counts)),
    actions(
      watch && mainButton(words.replay.watch, onWatch),
      button(words.replay.beat, beat),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}

function watchable(
  game: ReadLink,
  first: Position<Sjoel>,
  steps: Played<Sjoel>[],
  stage: Stage,
  signal: AbortSignal,
): void {
  const { picture, scoreboard, host } = stage;
  const options = newMatch({
    ...SOLO,
    rules: game.rules,
    seats: [{ name: game.player, level: null, aid: null }],
  });
  const after = (slides: number): Position<Sjoel> => steps[slides - 1]?.position ?? first;
  let shown = steps.length;
  let running: AbortController | null = null;
  let slow = false;

  function stopAt(slides: number): void {
    running?.abort();
    running = null;
    shown = Math.max(slides, 0);
    runButton.setAttribute('aria-pressed', 'false');
    scoreboard.setHint('mode', words.replay.at(shown, steps.length));
    scoreboard.show(after(shown), options);
    picture.still(after(shown));
  }

  async function run(onlyOne: boolean): Promise<void> {
    if (shown >= steps.length) return;
    stopAt(shown);
    const { signal: cut } = (running = new AbortController());
    runButton.setAttribute('aria-pressed', String(!onlyOne));
    const step = steps[shown];
    scoreboard.gauge.show(game.slides[shown], 'guided');
    picture.aim({ ...game.slides[shown], guided: true });
    await playback(BEAT, () => {}, host.pause, cut);
    picture.aim(null);
    await picture.fly(after(shown), step.motion, cut, slow ? SLOW_PACE : 1);
    await picture.tidy(after(shown), step, cut);
    stopAt(shown + 1);
    if (shown === steps.length) showResult(game, stage, signal, fromTheStart);
    else if (!onlyOne) void run(false);
  }

  function fromTheStart(): void {
    stopAt(0);
    void run(false);
  }

  const toggleSlow = (): void => slowButton.setAttribute('aria-pressed', String((slow = !slow)));
  const onward = (): void =>
    running ? stopAt(Math.min(shown + 1, steps.length - 1)) : void run(true);
  const toggleRun = (): void => (running ? stopAt(shown) : void run(false));
  const { back, runs, next, slowly } = words.replay;
  scoreboard.addButton(
    back,
    'M7 6v12M18 6l-8 6 8 6z',
    () => stopAt(shown - 1),
    signal,
    'arrowleft',
  );
  const runButton = scoreboard.addButton(runs, 'M8 5l11 7-11 7z', toggleRun, signal, ' ');
  scoreboard.addButton(next, 'M17 6v12M6 6l8 6-8 6z', onward, signal, 'arrowright');
  const slowButton = scoreboard.addButton(
    slowly,
    'M12 7v5l3 2M12 3a9 9 0 1 0 .01 0',
    toggleSlow,
    signal,
    'l',
  );
  slowButton.setAttribute('aria-pressed', 'false');
  signal.addEventListener('abort', () => running?.abort());
  stopAt(steps.length);
  scoreboard.gauge.show(game.slides[0], 'guided');
  showResult(game, stage, signal, fromTheStart);
}

export async function followLink(link: string, stage: Stage, signal: AbortSignal): Promise<void> {
  const game = await searcher.call(async (search) => search.readLink(link));
  if (!game.ok)
    return showLinkRefusal(words.refusal(game.reason), () => stage.host.toTitle(), signal);
  const { save, scene } = await startGame<Sjoel>(
    'sjoelbak',
    newMatch({ ...SOLO, rules: game.rules }),
  );
  const first = { state: save.state, scene };
  const steps: Played<Sjoel>[] = [];
  for (const slide of game.physics === 'same' ? game.slides : []) {
    const played = await playMove<Sjoel>(
      'sjoelbak',
      (steps.at(-1)?.position ?? first).state,
      slide,
    );
    if (played.ok) steps.push(played);
  }
  if (signal.aborted) return;
  stage.picture.aim(null);
  if (steps.length === 0) {
    stage.picture.still(first);
    return showResult(game, stage, signal);
  }
  stage.host.enter();
  watchable(game, first, steps, stage, signal);
}
