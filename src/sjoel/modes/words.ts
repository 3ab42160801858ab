import { inLanguage } from '../../shell/language/language.ts';

type Words = typeof english;

const english = {
  boards: {
    board: 'Board',
    number: 'Number of the board',
    kinds: { classic: 'Classic board', one: 'Match board', tour: 'Changing boards' },
    about: {
      classic: '',
      one: 'Each match board leans its own way.',
      tour: 'Each game is on the next match board.',
    },
    badNumber: (highest: number) => `A board’s number is a whole number from 1 to ${highest}.`,
  },
  trials: {
    name: 'Trial discs',
    offer: 'This board leans a little.',
    yes: (count: number) => `Try ${count} discs`,
    no: 'No thanks',
    next: (disc: number, of: number) => `Trial disc ${disc} of ${of}. It does not count.`,
    over: 'Now it counts.',
    spent: 'No more trial discs. Slide again.',
  },
  unknown: 'There is no such day, rung or lesson, or it is not open yet.',
};

const dutch: Words = {
  boards: {
    board: 'Bak',
    number: 'Nummer van de bak',
    kinds: { classic: 'Klassieke bak', one: 'Wedstrijdbak', tour: 'Wisselende bakken' },
    about: {
      classic: '',
      one: 'Elke wedstrijdbak loopt een beetje anders scheef.',
      tour: 'Elk spel is op de volgende wedstrijdbak.',
    },
    badNumber: (highest) => `Het nummer van een bak is een heel getal van 1 tot en met ${highest}.`,
  },
  trials: {
    name: 'Proefschijven',
    offer: 'Deze bak loopt wat scheef.',
    yes: (count) => `${count} proefschijven`,
    no: 'Nee, dank je',
    next: (disc, of) => `Proefschijf ${disc} van ${of}. Die telt niet mee.`,
    over: 'Nu telt het.',
    spent: 'Geen proefschijven meer. Sjoel opnieuw.',
  },
  unknown: 'Die dag, trede of les bestaat niet, of is nog niet open.',
};

export const words = inLanguage(english, dutch);
