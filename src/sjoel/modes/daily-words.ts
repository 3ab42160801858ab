import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const english = {
  about: 'Your first finish counts.',
  medals: 'Medals',
  board: (form: string) => `The board, set for ${form}`,
  won: (medal: string) => `You won ${medal}!`,
  worth: (medal: string) => `Good enough for ${medal}.`,
  yours: 'yours',
  short: (points: number, medal: string) =>
    `${counted(points, 'point', 'points')} short of ${medal}.`,
  points: (score: number) => counted(score, 'point', 'points'),
};

export const dayWords = inLanguage(english, {
  about: 'Je eerste uitslag telt.',
  medals: 'Medailles',
  board: (form) => `De bak, klaar voor ${form}`,
  won: (medal) => `Je hebt ${medal}!`,
  worth: (medal) => `Goed genoeg voor ${medal}.`,
  yours: 'van jou',
  short: (points, medal) => `${counted(points, 'punt', 'punten')} te weinig voor ${medal}.`,
  points: (score) => counted(score, 'punt', 'punten'),
});
