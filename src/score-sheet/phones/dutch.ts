import { numbersIn } from '../../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted, plural } = numbersIn('nl');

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
  title: 'Scores bij een bak',
  choose: 'Kies je bak',
  board: (board) => `Bak ${board}`,
  howToType: 'Typ een totaal, of de vier aantallen van links met komma’s ertussen: 7,7,9,7.',
  send: 'Stuur',
  noGames: 'Voor deze bak zijn er nog geen spellen.',
  fetching:
    'De spellen van deze bak komen zodra het toestel van de wedstrijdleider te bereiken is.',
  unsent: 'Nog niet verstuurd',
  states: {
    waiting: 'Wacht op deze telefoon',
    disputed: 'Niet op de lijst. De wedstrijdleider beslist.',
    onSheet: 'Staat op de lijst',
    lacking: 'Nog geen score',
  },
  onSheet: (scored, due) =>
    `${scored} van ${counted(due, 'spel', 'spellen')} ${plural(scored, 'staat', 'staan')} op de lijst.`,
  waiting: (count) => `${counted(count, 'score wacht', 'scores wachten')} op deze telefoon.`,
  disputed: (count) => `Over ${counted(count, 'score', 'scores')} beslist de wedstrijdleider.`,
  typed: (count) => `${counted(count, 'score is', 'scores zijn')} getypt en niet verstuurd.`,
  notTaken: 'Het toestel van de wedstrijdleider kan ze nu niet opnemen.',
  elsewhere: (event, count) =>
    `${event}: ${counted(count, 'score wacht', 'scores wachten')} bij een andere uitnodiging`,
  undelivered: 'Nog door te geven',
  readOut: 'Komen ze niet door, lees ze dan voor aan de wedstrijdleider.',
  handedIn: 'De wedstrijdleider heeft ze',
  forgetting: {
    title: 'Van deze telefoon verwijderen?',
    text: 'Ze worden dan niet meer verstuurd. Doe dit pas als de wedstrijdleider ze heeft ingetypt.',
  },
  keepThem: 'Laten staan',
  noOrganiser:
    'Het toestel van de wedstrijdleider antwoordt niet. Het evenement moet daar openstaan.',
};
