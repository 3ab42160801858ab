// What a computer is called. A save, a result and a link hold its name in the language of their day.
import type { Who } from '../../worker/who.ts';
import { inLanguage } from '../shell/language/language.ts';

const english = {
  levels: ['Computer: easy', 'Computer: medium', 'Computer: hard', 'Computer: champion'],
  rungs: [
    'Kitchen table',
    'Campsite champion',
    'Café regular',
    'Village hall',
    'Club night',
    'District champion',
    'National league',
    'National final',
  ],
};

const dutch = {
  levels: ['Computer: makkelijk', 'Computer: gewoon', 'Computer: moeilijk', 'Computer: kampioen'],
  rungs: [
    'Keukentafel',
    'Campingkampioen',
    'Stamgast',
    'Dorpshuis',
    'Clubavond',
    'Streekkampioen',
    'Hoofdklasse',
    'Landelijke finale',
  ],
};

export const computerWords = inLanguage(english, dutch);

/** The rung of the ladder that has a computer of this name, from 1. It is 0 for any other. */
export const rungOf = (name: string): number =>
  Math.max(english.rungs.indexOf(name), dutch.rungs.indexOf(name)) + 1;

/** A person who has such a name is on no rung. */
export const rungOfWho = (who: Who): number => (who.kind === 'computer' ? rungOf(who.name) : 0);

/** A second computer of one level has a number after its name. */
export function inThisLanguage(name: string): string {
  const [, bare, number = ''] = /^(.*?)( \d)?$/s.exec(name) ?? [];
  const level = Math.max(english.levels.indexOf(bare), dutch.levels.indexOf(bare));
  return level >= 0
    ? computerWords.levels[level] + number
    : (computerWords.rungs[rungOf(name) - 1] ?? name);
}
