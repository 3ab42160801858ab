import type { Cell } from '../../../worker/score-sheet/event/event.ts';
import { numbersIn } from '../../shell/language/numbers.ts';
import { totalOf } from '../total.ts';

const { counted, plural } = numbersIn('en');

export const english = {
  tabs: {
    scores: 'Scores',
    final: 'Final',
    standings: 'Standings',
    rota: 'Rota',
    players: 'Players',
  },
  gone: 'No such event',
  goneWhy: 'It is not on this device. It may have been removed, or entered on another.',
  earlier: 'Earlier games',
  later: 'Later games',

  setUp: 'Set-up',
  name: 'Name',
  gamesEach: 'Games each',
  anyNumber: 'Any number',
  boards: 'Boards',
  noRota: 'No rota',
  classes: 'Classes',
  classesLike: 'Such as A, B',
  ties: 'A tie',
  tieRules: { shared: 'Shared place', highest: 'Best game wins' },
  tieNotes: { shared: 'Ties share a place', highest: 'Ties go to the highest game' },
  inSeason: { label: 'Counts for the season', hint: 'Its games go into averages and points.' },
  partlyInSeason: 'This day’s imported games count. Switch this on to count the typed ones too.',
  rotaNeedsGames: 'A rota of boards needs a number of games.',
  create: 'Create',
  save: 'Save',
  keep: 'Keep it',
  discard: 'Remove event',
  discardQuestion: 'Remove this event?',
  discardWhat:
    'All of its scores go with it. Undo on the score sheet brings it back, until this window is closed.',

  enter: 'Add players',
  add: 'Add',
  roster: 'Known players',
  everyone: 'Everyone',
  names: 'New names, one on each line',
  class: 'Class',
  className: (name: string) => (/class/i.test(name) ? name : `Class ${name}`),
  noClass: 'No class',
  usualClass: 'Their usual one',
  from: 'From',
  until: 'Leaves after',
  toTheEnd: 'Stays to the end',
  playedLater: (name: string) =>
    `${name} has scores after that game. They count until you clear them.`,
  leavesFirst: 'That has them leave before they come.',
  presence: (from: number, until: number | null) =>
    [from > 1 && `From game ${from}.`, until !== null && `Leaves after game ${until}.`]
      .filter(Boolean)
      .join(' '),
  nobody: 'Pick a player, or type a name.',
  twice: (name: string) =>
    `${name} would be in the event twice. Give namesakes something to tell them apart.`,
  tooLong: (start: string, most: number) =>
    `“${start}…” is longer than ${most} letters. Put each name on its own line.`,
  noPlayers: 'Nobody has been entered yet.',
  change: (name: string) => `Change ${name}`,
  withdraw: 'Remove, with scores',
  withdrawn: (name: string) => `${name} is removed. Undo brings them back.`,
  finalist: { label: 'In the final', hint: 'For a stand-in, or after a play-off.' },

  game: (number: number) => `Game ${number}`,
  gameHeading: 'Game',
  board: 'Board',
  onBoard: (board: number) => `board ${board}`,
  inThe: (value: number) => `In ${value}`,
  cell: ({ player, round, number }: Cell) =>
    `${player}, ${round === 'final' ? 'final game' : 'game'} ${number}`,
  howToType: 'Choose a cell. Type a total, or the counts of the 2, 3, 4 and 1, as in 5+5+6+4.',
  typed: (typed: string) => totalOf(typed) || 'no score',
  says: {
    phone: (typed: string, board: number) =>
      `${board ? `board ${board}` : 'a phone'} says ${typed}.`,
    desk: (typed: string) => `${typed} was typed here.`,
    backup: (typed: string) => `a backup has ${typed}.`,
  },
  notEntered: (typed: string) => `${typed} was typed, and is not on the sheet.`,
  use: (typed: string) => `Use ${typed}`,
  showUnsettled: 'Show',
  keepSheet: 'Keep the sheet as it is',
  reassign: 'Give it to another',
  whoseIs: (typed: string) => `Whose is ${typed}?`,
  typedFor: (cell: string) => `It was typed for ${cell}.`,
  choosePlayer: 'Choose a player.',
  heldUp:
    'Scores are waiting on the phones, because this device cannot take them. Its storage may be full, or there are 100 entries to settle.',
  keypad: 'Keypad',
  erase: 'Erase',
  nextCount: 'Next count',
  next: 'Next',
  hideKeypad: 'Hide the keypad',
  rotaHow: 'For a rota, give the number of boards under Set-up, and add players.',
  overall: 'Overall',
  noStandings: 'The standings appear with the first score.',

  final: 'Final',
  finalScores: 'Scores of the final',
  aboutFinal:
    'The best go through, with all who tie for the last place. They start from 0, and the earlier standings stay as they are.',
  planFinal: 'Plan a final',
  changeFinal: 'Change the final',
  finalists: 'Finalists',
  byClass: { label: 'A final for each class', hint: 'That many go through from each.' },
  stillOpen: (count: number) =>
    `${counted(count, 'game', 'games')} ${plural(count, 'has', 'have')} no score yet.`,
  draw: 'Draw the final',
  drawAgain: 'Draw it again',
  dropFinal: 'Remove the final',
  dropQuestion: 'Remove the final?',
  dropWhat: 'Its scores go with it. The earlier games stay.',
  passedOver: (names: string) => `By the standings as they are now, the final lacks: ${names}.`,

  print: 'Print',
  papers: {
    results: 'Results',
    cards: 'Score cards',
    finalCards: 'Score cards for the final',
    rota: 'The rota',
  },
  phones: 'Phones',
  projector: 'Projector',
  toEvent: 'To the event',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  hold: 'Stay on this page',
  fullScreen: 'Full screen',
};

export type Words = typeof english;
