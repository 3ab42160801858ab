// What stands around the board during play, and on it.
import { createPortal, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { VALUES } from '../../../worker/sjoel/board.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Host } from '../../shell/app/contract.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { IconButton } from '../../shell/ui/controls.tsx';
import { mount } from '../../shell/ui/mount.ts';
import { deviceInUse } from '../../shell/ui/devices.ts';
import { prefersStillness } from '../../shell/ui/dom.ts';
import type { Renderer } from '../contract.ts';
import { words } from '../words.ts';
import { Figures, Meter } from './gauge.tsx';
import { Scoreboard, type HeaderButton } from './scoreboard.ts';
import { Beside } from './sets.tsx';

type Props = { scoreboard: Scoreboard };

function Status({ scoreboard }: Props): VNode {
  const { state, billing, underWay = 0, isMoving = false } = scoreboard.score.value ?? {};
  return (
    // Busy, so that it is read out once, when all is still.
    <p role="status" aria-busy={isMoving}>
      {state && billing && (
        <>
          <span class="billing">{billing.text && `${billing.text} `}</span>
          <span>
            {state.bonus > 0 ? words.bonus : billing.hasRounds && words.round(state.round)}
          </span>{' '}
          <span>{words.discsLeft(state.hand - underWay)}</span>{' '}
          <span class="score">{state.rules !== 'practice' && words.score(state.score)}</span>
        </>
      )}
    </p>
  );
}

const headerButton = (button: HeaderButton, kind = 'icon'): VNode => (
  <IconButton
    key={button}
    class={kind}
    label={button.label}
    path={button.icon}
    onClick={() => button.run()}
    aria-pressed={button.isPressed?.value}
    aria-disabled={button.isOff?.value}
    hidden={button.isHidden?.value}
    data-repeats={button.repeats}
  />
);

const Buttons = ({ scoreboard }: Props): VNode => (
  <div class="buttons">{scoreboard.buttons.value.map((button) => headerButton(button))}</div>
);

/** Only one list is read out. */
const Counts = ({ scoreboard, isSpoken }: Props & { isSpoken: boolean }): VNode => (
  <ul class="counts" aria-label={words.counts} aria-hidden={!isSpoken || undefined}>
    {scoreboard.state.value?.counts.map((count, at) => (
      <li class={at === scoreboard.wanted.value ? 'wanted' : undefined}>
        {isSpoken && <span class="unseen">{words.inThe(count, VALUES[at])}</span>}
        <b aria-hidden="true">{count}</b>
      </li>
    ))}
  </ul>
);

function OnBoard({ scoreboard }: Props): VNode {
  const [refusal, line] = [scoreboard.refusal.value, useRef<HTMLParagraphElement>(null)];
  useLayoutEffect(() => {
    if (!refusal) return;
    const shake = { translate: ['0', '-0.3em', '0.3em', '0'] };
    line.current?.animate(prefersStillness() ? { opacity: [0, 1] } : shake, 200);
  }, [refusal]);
  return (
    <div class="on-board" aria-live="polite">
      <p class="announcement">{scoreboard.news.value?.text}</p>
      <p class="refusal" ref={line}>
        {refusal?.text}
      </p>
    </div>
  );
}

const NewSet = ({ scoreboard: { newSet } }: Props): VNode | null =>
  newSet.value && (
    <p key={newSet.value} class="new-set" aria-hidden="true">
      {newSet.value.text}
    </p>
  );

const Sets = ({ scoreboard: { state } }: Props): VNode => (
  <div class="sets">{state.value && <Beside {...state.value} />}</div>
);

const Hint = ({ scoreboard: { hint } }: Props): VNode => (
  <p class={hint.value?.topic === 'lesson' ? 'hint lesson' : 'hint'} aria-live="polite">
    {hint.value?.text ?? (deviceInUse() === 'finger' ? words.touchHint : words.keysHint)}
  </p>
);

const Side = ({ scoreboard }: Props): VNode => (
  <div class="side">
    <div>{scoreboard.panels.company.value}</div>
    <div>{scoreboard.panels.rivals.value}</div>
    <Sets scoreboard={scoreboard} />
    <Figures gauge={scoreboard.gauge} />
    <Hint scoreboard={scoreboard} />
  </div>
);

export function surround(
  root: HTMLElement,
  host: Host<Sjoel>,
  { board, atDisc, farEnds, buttons = [] }: Renderer,
  toOtherView: HeaderButton,
): Scoreboard {
  const scoreboard = new Scoreboard(board);
  const props = { scoreboard };
  Object.assign(board, { tabIndex: 0, role: 'group', ariaLabel: words.board });
  const toPause = { label: shellWords.pause, icon: 'M9 6v12M15 6v12' };
  const whole = (
    <>
      {/* After a tap the focus must not stay on a button, or the next Space would press it again. */}
      <header onMouseDown={(event) => event.preventDefault()}>
        <Status {...props} />
        <Buttons {...props} />
        {buttons.map((button) => headerButton(button))}
        {headerButton(toOtherView, 'icon other-view')}
        {headerButton({ ...toPause, run: () => host.showPauseCard() })}
      </header>
      <Side {...props} />
      {farEnds.map((farEnd) =>
        createPortal(<Counts {...props} isSpoken={farEnd === farEnds.at(-1)} />, farEnd),
      )}
      {createPortal(<NewSet {...props} />, farEnds[0])}
      {createPortal(<Meter gauge={scoreboard.gauge} />, atDisc)}
      {createPortal(<OnBoard {...props} />, board)}
    </>
  );
  mount(whole, root, host.removal);
  return scoreboard;
}
