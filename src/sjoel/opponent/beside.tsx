// A rung's opponent plays beside the challenger. The search worker gives their whole game, once.
import { signal as signalOf } from '@preact/signals';
import { CHALLENGER, playedOut, withOpponentAt } from '../../../worker/sjoel/match/in-step.ts';
import { endsRound, type Match } from '../../../worker/sjoel/match/match.ts';
import { playback } from '../../shell/play/playback.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { prefersStillness } from '../../shell/ui/dom.ts';
import type { ShownDisc } from '../contract.ts';
import { needLine } from '../match/rivals.tsx';
import type { Beside } from '../modes/mode.ts';
import type { Turn } from '../turn.ts';
import { Panel, totalsLine } from './panel.tsx';
import { Showing } from './showing.ts';

export function playBeside(turn: Turn, rung: number): Beside {
  const { signal, stage, play, board } = turn;
  const begun = turn.match;
  const [match, isKnown] = [signalOf(begun), signalOf(play.moves.length === 0)];
  const [discs, spoken] = [signalOf<ShownDisc[]>([]), signalOf('')];
  let showing: Showing | undefined;
  let clock: AbortController | undefined;
  /** Whether a round has ended since the totals were read out. */
  let owesTotals = false;

  const seen = (own: Match): Match => (showing ? withOpponentAt(own, showing.position.state) : own);

  /** Only once both boards are still, and only the end of a round or what is needed. */
  function speak(): void {
    if (showing?.isMoving !== false || play.ahead.length > 0) return;
    const now = match.value;
    const lines = [owesTotals && totalsLine(now), needLine(now, CHALLENGER)];
    spoken.value = lines.filter(Boolean).join(' ');
  }

  function showScores(): void {
    match.value = seen(turn.match);
    speak();
  }

  function run(shown: Showing): void {
    if (clock || signal.aborted) return;
    const { signal: stopped } = (clock = new AbortController());
    const tidies = !prefersStillness();
    let [last, counted] = [0, shown.position];
    const onFrame = (time: number): void => {
      shown.advance(time - last);
      discs.value = shown.discs(tidies);
      if (shown.position !== counted || !shown.isMoving) showScores();
      [last, counted] = [time, shown.position];
      if (!shown.isMoving) stop();
    };
    void playback(Infinity, onFrame, stage.host.pause, stopped);
  }

  function stop(): void {
    clock?.abort();
    clock = undefined;
  }

  function showStill(shown: Showing): void {
    [showing, discs.value, isKnown.value] = [shown, shown.discs(false), true];
    showScores();
  }

  const ready = searcher
    .call((search) => search.opponentsGame(begun, rung))
    .then((game) => {
      const shown = new Showing(game);
      showStill(shown);
      return { game, shown };
    });

  stage.scoreboard.showPanel(
    'rivals',
    <Panel {...{ rung, board, match, isKnown, discs, spoken }} />,
    signal,
  );
  turn.addEventListener('landed', showScores);
  signal.addEventListener('abort', stop);
  return {
    ready,
    seen,
    follow({ before, played }) {
      const after = played.position.state;
      owesTotals = endsRound(before.state, after);
      // The session tells of a search that fails.
      ready.then(({ shown }) => {
        shown.follow(before.state, after);
        run(shown);
      }, stop);
    },
    async complete(own) {
      const { game, shown } = await ready;
      shown.end();
      showStill(shown);
      return playedOut(own, game);
    },
  };
}
