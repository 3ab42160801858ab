// The rooms that a device can go back to.
import type { VNode } from 'preact';
import * as v from 'valibot';
import { players } from '../../results/device.ts';
import { TOGETHER } from '../../shell/app/address.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { Memory } from '../room.ts';
import { rooms } from '../rooms.ts';
import { isUnnamed, words } from '../words.ts';

const MOST_OFFERED = 3;
const HOUR = 60 * 60 * 1000;
/** With no game under way, a room is offered for a start or a rematch this long, and then kept this long. */
const [OFFERED_FOR, KEPT_FOR] = [3 * HOUR, 30 * 24 * HOUR];

/** A button for each but the `present` one, and the name that was last given here. */
export async function earlierRooms(
  game: string,
  view: string,
  present?: string,
): Promise<{ buttons: VNode; name: string }> {
  const visited = (await rooms.withPurpose(game)).flatMap((room) => {
    const { memory, invitation, usedAt } = room;
    const known = v.is(Memory, memory) ? memory : null;
    const age = Date.now() - usedAt;
    const isUnderWay = Boolean(known?.entries.length && !known.isOver);
    if (age > KEPT_FOR && !isUnderWay && (known || !memory)) void rooms.keep(room, undefined);
    if (!known || invitation === present) return [];
    const hasCompany = known.names.length > known.ownNames.length;
    return { ...known, invitation, isOffered: isUnderWay || (hasCompany && age < OFFERED_FOR) };
  });
  const buttons = visited
    .filter(({ isOffered }) => isOffered)
    .slice(0, MOST_OFFERED)
    .map(({ invitation, names }) => (
      <Button onClick={() => location.replace(`#/${view}/${TOGETHER}/${invitation}`)}>
        {words.goOn(names.join(', '))}
      </Button>
    ));
  const given = visited.flatMap(({ ownNames }) => ownNames).find((name) => !isUnnamed(name));
  return {
    buttons: <div class="actions">{buttons}</div>,
    name: players.who().name || (given ?? ''),
  };
}
