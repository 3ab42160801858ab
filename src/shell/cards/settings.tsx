import type { GameTypes } from '../../../worker/contract.ts';
import type { Game } from '../app/contract.ts';
import { offers } from '../app/offers.ts';
import { chosenLanguage } from '../language/language-choice.ts';
import { language, LANGUAGES, type Language } from '../language/language.ts';
import { words } from '../language/words.ts';
import type { Play } from '../play/play.ts';
import { Button, SwitchRow } from '../ui/controls.tsx';
import { leftHanded } from '../ui/handedness.ts';
import { soundOn } from '../ui/studio.ts';
import { showSheet } from './show.tsx';
import './settings.css';

/** Each in its own language, so that it is found by someone who cannot read the other. */
const NAMES: Record<Language, string> = { en: 'English', nl: 'Nederlands' };

export async function showSettings<G extends GameTypes>(
  game: Game<G>,
  play: Play<G> | null,
  signal: AbortSignal,
): Promise<void> {
  const choices = await game.choices?.(play);
  const sound = { label: words.sound, hint: words.soundHint, ...soundOn };
  const hand = { label: words.leftHanded, hint: words.leftHandedHint, ...leftHanded };
  showSheet({ title: words.settings, kind: 'settings', signal, isSingle: true }, () => (
    <>
      {choices}
      {[sound, ...game.switches(play), hand].map((each) => (
        <SwitchRow {...each} />
      ))}
      <label class="row language">
        <strong>{words.language}</strong>
        <select
          aria-label={words.language}
          onChange={({ currentTarget }) =>
            chosenLanguage.set(LANGUAGES[currentTarget.selectedIndex])
          }
        >
          {LANGUAGES.map((each) => (
            <option lang={each} selected={each === language()}>
              {NAMES[each]}
            </option>
          ))}
        </select>
      </label>
      <div class="actions">
        <Button onClick={() => (location.hash = '#/backup')}>{words.backup}</Button>
        {offers.install.value && (
          <Button onClick={offers.install.value}>{words.offers.install}</Button>
        )}
      </div>
    </>
  ));
}
