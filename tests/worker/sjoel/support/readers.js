// Two players with no hand error: one who ignores how a board runs, and one who reads it.

/** The emptiest gate until there are seven sets, and then the 4. */
const gateFor = ({ counts }) => (Math.min(...counts) < 7 ? counts.indexOf(Math.min(...counts)) : 2);

/** `rules` is the package's sjoel module. */
function play({ slide, start }, board, slideAt) {
  let state = start({ rules: 'federation', board });
  const slides = [];
  while (!state.over) {
    slides.push(slideAt(gateFor(state)));
    state = slide(state, slides.at(-1)).state;
  }
  return { score: state.score, slides };
}

export function byRote(rules, board, power) {
  const { gateCentres } = rules.boardOf(rules.start({ rules: 'federation', board }));
  return play(rules, board, (gate) => ({ lane: gateCentres[gate], angle: 0, power }));
}

/** It knows only what the trace of one trial disc shows, just before the bar. */
export function byReading(rules, board, power = 0.8) {
  const empty = rules.start({ rules: 'federation', board });
  const { gateCentres, barFront } = rules.boardOf(empty);
  const { positions } = rules.slide(empty, { lane: 20, angle: 0, power }).track;
  const last = positions.findIndex((x, at) => at % 2 === 0 && x > barFront - 6);
  const angle = (20 - positions[last + 1]) / (positions[last] - 12);
  return play(rules, board, (gate) => ({ lane: gateCentres[gate], angle, power }));
}
