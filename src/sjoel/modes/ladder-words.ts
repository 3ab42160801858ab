import { inLanguage } from '../../shell/language/language.ts';

const english = {
  about: 'Eight computer opponents, and two games against each. Beat one to meet the next.',
  name: 'Ladder',
  ways: [
    'Takes any gate that comes to mind.',
    'Slides everything hard.',
    'Goes for the highest number.',
    'A soft hand, never harder than it must be.',
    'Straight, and always counting sets.',
    'Takes the 2 and the 1 off the rail.',
    'Slides round whatever is in the way.',
    'Has every shot, at every power.',
  ],
  mean: (score: number) => `Averages ${score}.`,
  beaten: 'Beaten',
  locked: 'Locked',
  won: (next: string) => `The rung is yours. Next: ${next}.`,
  prize: 'Prizes',
  prizes: (prize: string, finish: string) =>
    `Your prizes: ${prize} (in the 3D room) and ${finish} (for your discs).`,
  here: 'You are here',
  top: 'You have climbed the whole ladder!',
  lost: 'It takes a higher total to climb.',
};

const dutch: typeof english = {
  about: 'Acht computerspelers, en twee spellen tegen elk. Wie wint, mag tegen de volgende.',
  name: 'Ladder',
  ways: [
    'Neemt de eerste de beste poort.',
    'Sjoelt alles hard.',
    'Gaat voor het hoogste cijfer.',
    'Een zachte hand, nooit harder dan nodig.',
    'Rechtdoor, en telt altijd de sets.',
    'Speelt de 2 en de 1 via de kant.',
    'Sjoelt om alles heen wat in de weg ligt.',
    'Kent elke worp, met elke kracht.',
  ],
  mean: (score) => `Gemiddeld ${score}.`,
  beaten: 'Verslagen',
  locked: 'Op slot',
  won: (next) => `Deze trede is van jou. Hierna: ${next}.`,
  prize: 'Prijzen',
  prizes: (prize, finish) =>
    `Je prijzen: ${prize} (in de 3D-kamer) en ${finish} (voor je schijven).`,
  here: 'Hier sta je',
  top: 'Je hebt de hele ladder beklommen!',
  lost: 'Je klimt alleen met een hoger totaal.',
};

export const ladderWords = inLanguage(english, dutch);
