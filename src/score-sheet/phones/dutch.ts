import { numbersIn } from '../../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted } = numbersIn('nl');

export const dutch: Words = {
  how: 'Een telefoon bij elke bak opent dit en voert de spellen van die bak in. Ze komen binnen zolang dit evenement hier openstaat, en wachten anders op de telefoon.',
  connected: (boards) =>
    boards.length === 0
      ? 'Er is geen telefoon verbonden.'
      : `Verbonden: ${boards
          .toSorted((a, b) => a - b)
          .map((board) => (board ? `bak ${board}` : 'een telefoon'))
          .join(', ')}.`,
  stop: 'Niet meer ontvangen',
  toSettle: (count) => `${counted(count, 'score', 'scores')} om te beslissen`,
  says: (board, typed) => `${board ? `bak ${board}` : 'een telefoon'} meldt ${typed}.`,
  nothing: 'geen score',
  use: (typed) => `Neem ${typed}`,
  keep: 'Lijst zo laten',
  choose: 'Kies je bak',
  board: (board) => `Bak ${board}`,
  howToType: 'Typ een totaal, of de vier aantallen van links met komma’s ertussen: 7,7,9,7.',
  send: 'Stuur',
  noGames: 'Voor deze bak zijn er nog geen spellen.',
  fetching:
    'De spellen van deze bak komen zodra het toestel van de wedstrijdleider te bereiken is.',
  onItsWay: 'Wacht op verzending',
  disputed: 'Op de lijst staat iets anders. De wedstrijdleider beslist.',
  arrived: 'Staat op de lijst',
  waiting: (count) => `${counted(count, 'score wacht', 'scores wachten')} op deze telefoon.`,
  allSent: 'Alles is aangekomen.',
  noOrganiser:
    'Het toestel van de wedstrijdleider antwoordt niet. Het evenement moet daar openstaan.',
};
