import type { VNode } from 'preact';
import { AIDS } from '../../../worker/sjoel/conditions.ts';
import { conditionWords } from '../../results/conditions.ts';
import { players } from '../../results/device.ts';
import { aidOf, chooseAid, usualAid } from '../aids.ts';
import { namesIn } from '../match/new-match.ts';
import { words } from '../words.ts';
import './aid-picker.css';

/** The three aids side by side, for the settings. During a match they are the player's own. */
export function AidPicker({ at }: { at: Parameters<typeof chooseAid>[1] }): VNode {
  const options = at?.play.options;
  const player = options ? namesIn(options.match)[options.shown.seat] : players.who().name;
  const chosen = options ? aidOf(options) : usualAid();
  return (
    <fieldset class="aids">
      <legend>{player ? words.aidOf(player) : words.aid}</legend>
      {AIDS.map((aid) => (
        <label>
          <input
            type="radio"
            name="aid"
            defaultChecked={aid === chosen}
            aria-label={conditionWords.aids[aid]}
            aria-describedby={`about-${aid}`}
            onChange={() => chooseAid(aid, at)}
          />
          <strong>{conditionWords.aids[aid]}</strong>
          <small id={`about-${aid}`}>{words.aids[aid]}</small>
        </label>
      ))}
    </fieldset>
  );
}
