// The trial discs on a match board. They do not count, and each leaves a trace to read the board by.
import { signal as signalOf } from '@preact/signals';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { MOST_TRIALS } from '../../../worker/sjoel/rule-sets.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import type { Attempt } from '../../shell/play/play.ts';
import { playback } from '../../shell/play/playback.ts';
import { rulesOf, startGame } from '../../shell/play/referee.ts';
import { notify } from '../../shell/ui/notices.tsx';
import { Flights } from '../drawing/flights.ts';
import { wayOf } from '../drawing/path.ts';
import { words } from '../modes/words.ts';
import type { Turn } from '../turn.ts';
import { showOffer } from './offer.tsx';

/** Seconds to see where a trial disc stopped, before it is taken back. */
const LOOK = 0.8;

export function offerTrials(turn: Turn): void {
  const { play, signal, stage } = turn;
  const { picture, scoreboard, host, root } = stage;
  if (!turn.match.board) return;
  const onEmptyBoard = async (slide: Slide): Promise<Attempt<Sjoel>> => {
    const { save } = await startGame<Sjoel>('sjoelbak', play.options);
    return rulesOf<Sjoel>('sjoelbak').play(save.state, slide);
  };
  async function showTraces(): Promise<void> {
    const slid = await Promise.all(turn.game.trials.map(onEmptyBoard)).catch(() => []);
    if (!signal.aborted)
      picture.trace(slid.flatMap((each) => (each.ok ? [wayOf(each.motion)] : [])));
  }
  const used = (): number => turn.game.trials.length;
  signal.addEventListener('abort', () => picture.trace(undefined));
  if (used() > 0) void showTraces();
  const isNew = turn.match.tours || turn.match.leg === 0;
  if (!isNew || play.moves.length > 0 || play.underWay || used() === MOST_TRIALS) return;

  const offered = new AbortController();
  const [isPressed, isHidden] = [signalOf(false), signalOf(false)];
  const tryOut = (slide: Slide): void =>
    turn.interrupt(async () => {
      const slid = await onEmptyBoard(slide).catch(() => null);
      if (!slid?.ok) return notify(shellWords.moveFaults.failed);
      // It is spent before it is seen, so that a reload gives no sixth.
      turn.mark({ trials: [...turn.game.trials, slide] });
      play.claim();
      await play.save();
      await turn.show((cut) => new Flights(stage).fly(play.position, slid.motion, cut));
      await showTraces();
      await turn.show((cut) => playback(LOOK, () => {}, host.pause, cut));
      if (signal.aborted) return;
      setTrying(used() < MOST_TRIALS && turn.divert !== null);
      // A stroke that was meant for a trial must not count.
      if (!turn.divert) turn.dropWaiting(words.trials.spent);
    });

  function setTrying(on: boolean): void {
    turn.divert = on ? tryOut : null;
    turn.mark({}, { trying: on });
    void play.save();
    closeOffer();
    [isPressed.value, isHidden.value] = [on, used() === MOST_TRIALS];
    scoreboard.setHint('mode', on ? words.trials.next(used() + 1, MOST_TRIALS) : words.trials.over);
  }

  const icon = 'M17.5 3.5a3.5 3.5 0 1 0 .01 0M4 20h.01M8.5 19h.01M12.5 16.5h.01M15 13.5h.01';
  const flip = (): void => void (used() < MOST_TRIALS && setTrying(!turn.divert));
  scoreboard.addButton(
    { label: words.trials.name, icon, run: flip, key: 't', isPressed, isHidden },
    offered.signal,
  );
  const accept = (): void => {
    setTrying(true);
    root.focus();
  };
  const { name, offer: text, yes, no } = words.trials;
  const answers: [string, () => void][] = [
    [yes(MOST_TRIALS), accept],
    [no, () => closeOffer()],
  ];
  const closeOffer = showOffer(root, { name, text, answers }, offered.signal);
  if (used() > 0 || play.options.shown.trying) setTrying(play.options.shown.trying);

  const withdraw = (): void => offered.abort();
  turn.addEventListener(
    'moving',
    () => {
      withdraw();
      scoreboard.setHint('mode', null);
    },
    { once: true },
  );
  signal.addEventListener('abort', withdraw);
}
