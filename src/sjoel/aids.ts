// Which aid a player has: that of their seat, or else their own, or else the one in the settings.
import { AIDS, type Aid } from '../../worker/sjoel/conditions.ts';
import type { Options, Sjoel } from '../../worker/sjoel/types.ts';
import type { Play } from '../shell/play/play.ts';
import { setting, settingChanges } from '../shell/storage/settings.ts';
import { amendPlayer, currentPlayer, playerNamed } from '../results/roster.ts';
import { seatOf } from './match/match.ts';

const aidSetting = setting('aid', [null, ...AIDS]);
/** The switch that there was before the three aids. Off, it gave what Guided gives. */
const easyAimSwitch = setting('easyAim', [null, false, true]);

/** Null on a device where nobody has chosen. */
export function chosenAid(): Aid | null {
  const easyAim = easyAimSwitch.get();
  return aidSetting.get() ?? (easyAim === null ? null : easyAim ? 'easy' : 'guided');
}

export const usualAid = (): Aid => currentPlayer()?.aid ?? chosenAid() ?? 'free';

/** Where nobody has chosen, a game goes on as it began. */
export function aidOf(options: Options): Aid {
  const { aid, name } = seatOf(options);
  return aid ?? playerNamed(name)?.aid ?? chosenAid() ?? options.contest?.aid ?? 'free';
}

/** Gives the aid to whoever is playing, or else to the device. */
export function chooseAid(aid: Aid, play: Play<Sjoel> | null): void {
  const own = play && seatOf(play.options);
  const player = own ? playerNamed(own.name) : currentPlayer();
  if (!player && !own?.aid) return aidSetting.set(aid);
  if (player) void amendPlayer(player.name, { aid });
  if (play && own?.aid) {
    const seats = play.options.seats.map((seat) => (seat === own ? { ...seat, aid } : seat));
    play.amend({ ...play.options, seats });
    void play.save();
  }
  settingChanges.dispatchEvent(new Event('change'));
}
