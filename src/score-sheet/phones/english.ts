import { numbersIn } from '../../shell/language/numbers.ts';

const { counted, plural } = numbersIn('en');

export const english = {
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
  choose: 'Choose your board',
  board: (board: number) => `Board ${board}`,
  howToType: 'Type a total, or the four counts from the left with points between them: 7.7.9.7.',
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
  onSheet: (scored: number, due: number) =>
    `${scored} of ${counted(due, 'game', 'games')} ${plural(scored, 'is', 'are')} on the sheet.`,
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
  },
  keepThem: 'Keep them',
  noOrganiser: 'The organiser’s device does not answer. The event must be open there.',
};

export type Words = typeof english;
