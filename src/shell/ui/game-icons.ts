/** Lines in a 24 × 24 box. */
export const ICONS = {
  undo: 'M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4',
  redo: 'M15 4l5 5-5 5M20 9H9a5 5 0 0 0 0 10h4',
  hint: 'M10.5 22h3M10 18c0-2.5-2.5-3-2.5-6.5a4.5 4.5 0 0 1 9 0c0 3.5-2.5 4-2.5 6.5zM12 1.5V3M4.5 4.5l1 1M19.5 4.5l-1 1M2 12h1.5M20.5 12H22',
  share:
    'M8 12a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0M20 5.5a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0M20 18.5a2.5 2.5 0 1 1-5 0a2.5 2.5 0 0 1 5 0M8 10.7l7-3.9M8 13.3l7 3.9',
  pause: 'M9 6v12M15 6v12',
  // A winding way from a pawn's place to a flag.
  ways: 'M5.5 20a1.5 1.5 0 1 1-3 0a1.5 1.5 0 0 1 3 0H17a2.5 2.5 0 0 0 0-5H7a2.5 2.5 0 0 1 0-5h8V1.5l6 2.5-6 2.5',
  // A written sheet.
  moves: 'M5 2.5h14v19H5zM9 7.5h6M9 12h6M9 16.5h3',
  refused: 'M7 7l10 10M17 7L7 17',
};
