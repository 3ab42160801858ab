// The opponent beside the board: their face, their board and score, the totals, and one line.
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Board } from '../../../worker/sjoel/board.ts';
import { CHALLENGER, OPPONENT } from '../../../worker/sjoel/match/in-step.ts';
import type { Match } from '../../../worker/sjoel/match/match.ts';
import { runningTotals } from '../../../worker/sjoel/match/standings.ts';
import type { ShownDisc } from '../contract.ts';
import { coloursOf } from '../match/colours.ts';
import { namesIn } from '../match/new-match.ts';
import { needLine, Totals } from '../match/rivals.tsx';
import { matchWords } from '../match/words.ts';
import { words } from '../words.ts';
import { Face } from './face.tsx';
import { moodIn } from './mood.ts';
import { SmallBoard } from './small-board.tsx';
import { saidBy } from './words.ts';
import './panel.css';

/** For a screen reader. */
export function totalsLine(match: Match): string {
  const names = namesIn(match);
  const totals = runningTotals(match).map((total, seat) => `${names[seat] || words.you} ${total}`);
  return `${matchWords.totals}: ${totals.join(', ')}.`;
}

interface Props {
  rung: number;
  board: Board;
  /** With both boards as they are on the screen. */
  match: ReadonlySignal<Match>;
  /** False while it is not known how the opponent stands. */
  isKnown: ReadonlySignal<boolean>;
  discs: ReadonlySignal<ShownDisc[]>;
  /** All that is read out unasked. */
  spoken: ReadonlySignal<string>;
}

export function Panel({
  rung,
  board,
  match: { value: match },
  isKnown,
  discs,
  spoken,
}: Props): VNode {
  const [mood, need] = [moodIn(match), needLine(match, CHALLENGER)];
  const score = match.playing[OPPONENT].state?.score ?? 0;
  return (
    <div
      class={isKnown.value ? 'opponent' : 'opponent unknown'}
      style={{ '--player': coloursOf(match.seats)[OPPONENT] }}
    >
      <Face rung={rung} mood={isKnown.value ? mood : 'close'} />
      <div class="their-game">
        <SmallBoard board={board} discs={discs} />
        <b role="img" aria-label={words.scores(namesIn(match)[OPPONENT], score)}>
          {score}
        </b>
      </div>
      <Totals match={match} seatNumber={CHALLENGER} />
      <p class={need ? 'need' : 'says'}>{need || saidBy(rung, mood)}</p>
      <span class="unseen" aria-live="polite">
        {spoken}
      </span>
    </div>
  );
}
