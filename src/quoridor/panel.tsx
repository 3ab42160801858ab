// The readings and buttons beside the board.
import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import type { Quoridor, Ways } from '../../worker/quoridor/types.ts';
import type { Play } from '../shell/play/play.ts';
import { Button, IconButton } from '../shell/ui/controls.tsx';
import { timeText } from './clock.ts';
import { colourOf } from './pawns.ts';
import { sideName, statusLine } from './phrases.ts';
import { levelOf, onlyPerson, winnerOf } from './players.ts';
import { words } from './words.ts';

export interface Command {
  label: string;
  run(): unknown;
  /** The key that does the same. */
  key?: string;
  icon?: string;
  kind?: 'main' | 'thinking';
  /** It does nothing for now, but keeps its place and the focus. */
  isOff?: boolean;
  isPressed?: boolean;
  repeats?: boolean;
}

export interface PanelProps {
  play: Play<Quoridor>;
  ways: Ways | null;
  /** In the place of whose turn it is. */
  status?: string;
  note: string;
  isRefusal: boolean;
  /** In the place of the players. */
  pane?: ComponentChildren;
  /** What a room says. */
  Line?: FunctionComponent;
  hand: Command[];
  tools: Command[];
}

/** A button stays the same one when its label changes, and so keeps the focus. */
function commandButton(command: Command): VNode {
  const { label, run, key = label, icon, kind, isOff, isPressed, repeats } = command;
  const rest = {
    onClick: () => isOff || run(),
    'aria-disabled': isOff,
    'aria-pressed': isPressed,
    'data-repeats': repeats,
  };
  if (icon) return <IconButton key={key} label={label} path={icon} {...rest} />;
  return (
    <Button key={key} class={kind} {...rest}>
      {label}
    </Button>
  );
}

function seat(
  {
    play: {
      position: { state },
      options,
    },
    ways,
  }: PanelProps,
  player: number,
): VNode {
  const [left, level] = [state.fencesLeft[player], levelOf(player, options)];
  const who = level ? words.computer(level) : player === onlyPerson(options) && words.you;
  const isToMove = winnerOf(state, options) === null && state.turn === player;
  return (
    <div class="player" aria-current={isToMove || undefined}>
      <svg viewBox="-4.5 -6.4 9 10" aria-hidden="true">
        <use href={`#pawn-${colourOf(player, state.pawns.length)}`} />
      </svg>
      <p class="name">
        <b>{sideName(player, state)}</b> <span>{options.together?.names[player] ?? who}</span>
        {!level && !!options.clock?.minutes && (
          <time role="timer" aria-label={words.timeLeft}>
            {timeText(options.clock.left[player])}
          </time>
        )}
      </p>
      <p class="stock">
        <span>{words.fencesLeft(left)}</span>{' '}
        {ways && <span>{words.stepsToGo(ways[player].length - 1)}</span>}
      </p>
      <div class="rack" style={{ '--fences': left }} />
    </div>
  );
}

export function Panel(props: PanelProps): VNode {
  const { play, status, note, isRefusal, pane, Line, hand, tools } = props;
  const { state } = play.position;
  return (
    <div class={state.pawns.length === 4 ? 'side four' : 'side'}>
      {pane ?? <div class="players">{state.pawns.map((_, player) => seat(props, player))}</div>}
      <div class="news">
        <p role="status">{status ?? statusLine(state, play.options, play.moves)}</p>
        <p class={isRefusal ? 'note refusal' : 'note'} aria-live="polite">
          {note}
        </p>
      </div>
      <div class="hand">{hand.map(commandButton)}</div>
      <div class="tools">
        {Line && (
          <div>
            <Line />
          </div>
        )}
        {tools.map(commandButton)}
      </div>
    </div>
  );
}
