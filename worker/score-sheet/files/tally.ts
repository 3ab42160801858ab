/** What a spreadsheet's functions make of some numbers. */
export class Tally {
  sum = 0;
  count = 0;
  best = -Infinity;
  worst = Infinity;

  add(value: number, games = 1): this {
    this.sum += value;
    this.count += games;
    this.best = Math.max(this.best, value);
    this.worst = Math.min(this.worst, value);
    return this;
  }

  get average(): number {
    return this.count && this.sum / this.count;
  }
}

export type Figure = 'sum' | 'average' | 'best' | 'worst' | 'count';

export function tallyIn<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  let tally = tallies.get(key);
  if (!tally) tallies.set(key, (tally = new Tally()));
  return tally;
}
