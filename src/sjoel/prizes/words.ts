import { inLanguage } from '../../shell/language/language.ts';

const english = {
  /** By rung, from the bottom. */
  prizes: [
    'Tin of stroopwafels',
    'Rosette',
    'Cheese',
    'Windmill',
    'Delft plate',
    'Silver cup',
    'Tulip tower',
    'Gold cup',
  ],
  /** The same. */
  finishes: [
    'Maple',
    'Cherry',
    'Orange',
    'Walnut',
    'Delft blue',
    'Inlaid star',
    'Brass ring',
    'Black and gold',
  ],
  plain: 'Plain beech',
  yourDiscs: 'Your discs',
};

const dutch: typeof english = {
  prizes: [
    'Blik stroopwafels',
    'Rozet',
    'Kaas',
    'Molentje',
    'Delfts bord',
    'Zilveren beker',
    'Tulpentoren',
    'Gouden beker',
  ],
  finishes: [
    'Esdoorn',
    'Kersen',
    'Oranje',
    'Noten',
    'Delfts blauw',
    'Ingelegde ster',
    'Messing ring',
    'Zwart met goud',
  ],
  plain: 'Gewoon beuken',
  yourDiscs: 'Jouw schijven',
};

export const prizeWords = inLanguage(english, dutch);
