import { numbersIn } from '../../shell/language/numbers.ts';

const { counted } = numbersIn('en');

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
  toSettle: (count: number) => `${counted(count, 'entry', 'entries')} to settle`,
  says: (board: number, typed: string) => `${board ? `board ${board}` : 'a phone'} says ${typed}.`,
  nothing: 'no score',
  use: (typed: string) => `Use ${typed}`,
  keep: 'Keep the sheet as it is',
  choose: 'Choose your board',
  board: (board: number) => `Board ${board}`,
  howToType: 'Type a total, or the four counts from the left with points between them: 7.7.9.7.',
  send: 'Send',
  noGames: 'There are no games for this board yet.',
  fetching: 'This board’s games come when the organiser’s device can be reached.',
  onItsWay: 'Waiting to be sent',
  disputed: 'The sheet says otherwise. The organiser decides.',
  arrived: 'On the sheet',
  waiting: (count: number) => `${counted(count, 'entry is', 'entries are')} waiting on this phone.`,
  allSent: 'Everything has arrived.',
  noOrganiser: 'The organiser’s device does not answer. The event must be open there.',
};

export type Words = typeof english;
