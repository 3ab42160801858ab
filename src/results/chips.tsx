// Players as buttons, in their own colours.
import type { VNode } from 'preact';
import { words } from '../shell/language/words.ts';
import { Button } from '../shell/ui/controls.tsx';
import { players } from './device.ts';
import { COLOURS, type Player } from './roster.ts';

/** The style that gives an element a player's colour. */
export const colourOf = (player?: Partial<Player>): { '--player': string } => ({
  '--player': player?.colour ? COLOURS[player.colour] : '',
});

interface Props {
  isPicked(player: Player): boolean;
  onTap(player: Player): void;
}

/** All who are on the list, if anyone is. */
export const Chips = ({ isPicked, onTap }: Props): VNode | null =>
  players.listed.length === 0 ? null : (
    <div class="chips" role="group" aria-label={words.players}>
      {players.listed.map((player) => (
        <Button
          key={player.id}
          class="chip"
          style={colourOf(player)}
          aria-pressed={isPicked(player)}
          onClick={() => onTap(player)}
        >
          {player.name}
        </Button>
      ))}
    </div>
  );
