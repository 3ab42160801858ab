/** The `parts` of a device with two players, of whom Anna is picked. */
export const ANNA_AND_BRAM = {
  players: {
    version: 2,
    players: [
      { id: 'P1', name: 'Anna', aid: 'free', colour: 'red' },
      { id: 'P2', name: 'Bram', aid: 'free', colour: 'blue' },
    ],
    unnamed: '',
    current: 'P1',
  },
};
