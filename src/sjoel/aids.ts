// Which aid a player has: that of their seat, or else their own, or else the one in the settings.
import { AIDS, type Aid } from '../../worker/sjoel/conditions.ts';
import type { Seat } from '../../worker/sjoel/match/terms.ts';
import type { Options, Sjoel } from '../../worker/sjoel/types.ts';
import { players } from '../results/device.ts';
import type { Player } from '../results/roster.ts';
import type { Play } from '../shell/play/play.ts';
import { announceChoice, setting } from '../shell/storage/settings.ts';

const aidSetting = setting('aid', [null, ...AIDS]);
/** The switch that there was before the three aids. Off, it gave what Guided gives. */
const easyAimSwitch = setting('easyAim', [null, false, true]);

/** Null on a device where nobody has chosen. */
export function chosenAid(): Aid | null {
  const easyAim = easyAimSwitch.get();
  return aidSetting.get() ?? (easyAim === null ? null : easyAim ? 'easy' : 'guided');
}

export const usualAid = (): Aid => players.get(players.current)?.aid ?? chosenAid() ?? 'free';

function playerIn({ who }: Seat): Player | undefined {
  const player = who.kind === 'player' ? players.get(who.id) : undefined;
  return player?.isRemoved ? undefined : player;
}

/** That of the seat on the screen. Where nobody has chosen, a game goes on as it began. */
export function aidOf({ match, shown }: Options): Aid {
  const [seat, { contest }] = [match.seats[shown.seat], match.playing[shown.seat]];
  return seat.aid ?? playerIn(seat)?.aid ?? chosenAid() ?? contest?.aid ?? 'free';
}

/** Gives the aid to whoever is playing, or else to whoever has the device. A lent aid, and a guest's, is the seat's. */
export function chooseAid(aid: Aid, at: { play: Play<Sjoel>; isAidLent: boolean } | null): void {
  const seat = at?.play.options.match.seats[at.play.options.shown.seat];
  const player = at?.isAidLent ? undefined : playerIn(seat ?? { who: players.who(), aid: null });
  if (!player && !seat?.aid && !at?.isAidLent) return aidSetting.set(aid);
  if (player) void players.amend(player.id, { aid });
  if (at && seat && (seat.aid || !player)) {
    const { match, shown } = at.play.options;
    const seats = match.seats.with(shown.seat, { ...seat, aid: player ? null : aid });
    at.play.amend({ match: { ...match, seats }, shown });
    void at.play.save();
  }
  announceChoice();
}
