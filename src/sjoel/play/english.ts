export const english = {
  linkFaults: {
    damaged: 'This link is damaged.',
    cutShort: 'This link is cut short. Ask for the whole of it.',
    newer: 'This link is from a newer release. Update the app to open it.',
    tooLong: 'This link is too long to be a game, which has {} characters at most.',
  },
  placeFaults: {
    notPractice: 'Discs are only placed by hand in practice.',
    lastDisc: 'The last disc stays in the hand, to slide.',
    noRoom: 'A disc does not fit there.',
  },
  practice: {
    place: 'Place discs',
    allIn: 'Every disc is in',
    noneLeft: 'There is none left to slide.',
    lift: 'Lift a disc',
    placingHint: 'Tap to place or lift a disc, or use the arrow keys and Space.',
    placingTouchHint: 'Tap to place or lift a disc.',
  },
  replay: {
    button: 'Replay',
    watch: 'Watch',
    beat: 'Beat this score',
    terms: (terms: string) => `To beat it, you play with: ${terms}.`,
    toResult: 'Back to the result',
    back: 'One slide back',
    next: 'One slide on',
    runs: 'Run',
    slowly: 'Slow motion',
    at: (slide: number, slides: number) => `Replay: after slide ${slide} of ${slides}.`,
    cannot: {
      older: 'The physics has changed since this game, so it cannot be replayed.',
      newer: 'This game is from a newer release, so it cannot be replayed until you update.',
    },
  },
};

export type Words = typeof english;
