import { inLanguage } from '../../shell/language/language.ts';
import { counted, plural } from '../../shell/language/numbers.ts';

const english = {
  phones: 'Phones',
  how: 'A phone at each board opens this, and enters that board’s games. They arrive while this event is open here, and wait on the phone until then.',
  connected: (boards: number[]) =>
    boards.length === 0
      ? 'No phone is connected.'
      : `Connected: ${boards
          .toSorted((a, b) => a - b)
          .map((board) => (board ? `board ${board}` : 'a phone'))
          .join(', ')}.`,
  stop: 'Stop listening',
  title: 'Scores at a board',
  boardLabel: 'Board',
  choose: 'Choose your board',
  board: (board: number) => `Board ${board}`,
  howToType: 'Type a total, or the four counts from the left with points between them: 7.7.9.7.',
  howToTotal: (span: number) => `Type each player’s total of ${span} games.`,
  against: (name: string) => `against ${name}`,
  playedAt: (board: number) => `played at board ${board}`,
  noScore: 'no score',
  send: 'Send',
  noGames: 'There are no games for this board yet.',
  fetching: 'This board’s games come when the organiser’s device can be reached.',
  unsent: 'Not sent yet',
  states: {
    waiting: 'Waiting on this phone',
    disputed: 'Not on the sheet. The organiser decides.',
    onSheet: 'On the sheet',
    lacking: 'No score yet',
  },
  onSheet: (scored: number, due: number, areTotals: boolean) =>
    `${scored} of ${areTotals ? counted(due, 'score', 'scores') : counted(due, 'game', 'games')} ${plural(scored, 'is', 'are')} on the sheet.`,
  waiting: (count: number) => `${counted(count, 'entry is', 'entries are')} waiting on this phone.`,
  disputed: (count: number) =>
    `${counted(count, 'entry is', 'entries are')} for the organiser to settle.`,
  typed: (count: number) => `${counted(count, 'score is', 'scores are')} typed and not sent.`,
  notTaken: 'The organiser’s device cannot take them just now.',
  elsewhere: (event: string, count: number) =>
    `${event}: ${counted(count, 'entry waits', 'entries wait')} under another invitation`,
  undelivered: 'Still to hand in',
  readOut: 'If they do not get through, read them out to the organiser.',
  handedIn: 'The organiser has them',
  forgetting: {
    title: 'Remove them from this phone?',
    text: 'They will not be sent any more. Do this only once the organiser has typed them in.',
    yes: 'Remove',
  },
  keepThem: 'Keep them',
  noOrganiser: 'The organiser’s device does not answer. The event must be open there.',
};

const dutch: typeof english = {
  phones: 'Telefoons',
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
  boardLabel: 'Bak',
  choose: 'Kies je bak',
  board: (board) => `Bak ${board}`,
  howToType: 'Typ een totaal, of de vier aantallen van links met komma’s ertussen: 7,7,9,7.',
  howToTotal: (span) => `Typ van elke speler het totaal van ${span} spellen.`,
  against: (name) => `tegen ${name}`,
  playedAt: (board) => `gespeeld op bak ${board}`,
  noScore: 'geen score',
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
  onSheet: (scored, due, areTotals) =>
    `${scored} van ${areTotals ? counted(due, 'score', 'scores') : counted(due, 'spel', 'spellen')} ${plural(scored, 'staat', 'staan')} op de lijst.`,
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
    yes: 'Verwijderen',
  },
  keepThem: 'Laten staan',
  noOrganiser:
    'Het toestel van de wedstrijdleider antwoordt niet. Het evenement moet daar openstaan.',
};

export const words = inLanguage(english, dutch);
