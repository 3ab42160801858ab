import { signal as signalOf } from '@preact/signals';
import { VALUES } from '../../../worker/sjoel/board.ts';
import type { Advice } from '../../../worker/sjoel/computer/coach.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { watchSettings } from '../../shell/storage/settings.ts';
import { pathOf } from '../drawing/path.ts';
import type { Hand } from '../input/hand.ts';
import { coachOn } from '../settings.ts';
import type { Turn } from '../turn.ts';
import { words } from '../words.ts';
import { playWords } from './words.ts';

/** Gives advice on each still board while the coach is on: in words, in chalk, and with a button that lines it up. */
export function coach(turn: Turn, hand: Hand): void {
  const { play, signal, stage } = turn;
  let advice: Advice | null = null;
  let taken = false;
  let [isChalked, isMoving] = [false, false];
  const isOn = (): boolean => turn.hasCoach ?? coachOn.get();
  const lineUp = (): void => {
    if (!advice) return;
    taken = true;
    hand.lineUp(advice.slide);
    stage.scoreboard.focusBoard();
  };
  const icon = 'M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 1 0 .01 0';
  const isHidden = signalOf(false);
  stage.scoreboard.addButton(
    { label: words.coach.lineUp, icon, run: lineUp, key: 'g', isHidden },
    signal,
  );

  /** A lesson's chalk is not the coach's to wipe. */
  function wipe(): void {
    if (isChalked) stage.picture.showPaths([]);
    isChalked = false;
  }

  function withdraw(): void {
    advice = null;
    wipe();
    stage.scoreboard.setHint('coach', null);
    stage.scoreboard.wanted.value = null;
  }

  async function advise(): Promise<void> {
    const { state } = play.position;
    const { aid } = hand;
    withdraw();
    isHidden.value = !isOn();
    // Whoever sends the coach away before the first disc has played without.
    if (!isOn() && !taken && play.moves.length === 0) turn.coached = false;
    if (!isOn() || state.over || state.hand === 0) return;
    const found = await searcher.call((search) => search.advise(state, aid)).catch(() => null);
    const isStale = state !== play.position.state || aid !== hand.aid;
    if (!found || signal.aborted || isStale || !isOn()) return;
    advice = found;
    turn.coached = true;
    const { compartment, slide, chance, rail, track } = found;
    const { gateCentres, lean } = turn.board;
    // Easy aim finds the lane itself.
    const aside = aid === 'easy' ? 0 : slide.lane - gateCentres[compartment];
    // Centimetres would give the lean away.
    const lane = words.coach[lean === 0 || aid === 'easy' ? 'exactly' : 'roughly'](aside);
    const from = rail ? playWords.offTheRail[rail] : lane;
    stage.scoreboard.setHint(
      'coach',
      words.coach.advice(VALUES[compartment], from, slide.power, chance),
    );
    stage.scoreboard.wanted.value = compartment;
    // A disc that is on its way will change the board.
    isChalked = !isMoving;
    if (isChalked) stage.picture.showPaths([pathOf(track)], true);
  }

  turn.addEventListener('moving', () => {
    // The advice was for the first disc, and not for one that follows it at once.
    if (isMoving) withdraw();
    isMoving = true;
    wipe();
  });
  turn.addEventListener('still', () => {
    isMoving = false;
    void advise();
  });
  watchSettings(advise, signal);
  signal.addEventListener('abort', withdraw);
}
