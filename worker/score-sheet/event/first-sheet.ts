// Score sheet 1 was one list of games, under one key. Each of its days becomes an event.
import * as v from 'valibot';
import { pointsFor } from '../../sjoel/score.ts';
import { versionOf } from '../../version.ts';
import { fits, FORMATS } from '../formats.ts';
import { Binder, type Writes } from './binder.ts';
import { Day, Name, Whole, type Unusable } from './event.ts';
import { addLoose } from './loose.ts';

const Entry = v.pipe(
  v.object({
    player: Name,
    date: Day,
    format: v.picklist(FORMATS),
    counts: v.pipe(v.array(Whole), v.length(4)),
  }),
  v.check(({ counts, format }) => fits(counts, format)),
);

const Sheet = v.object({
  version: v.literal(1),
  entries: v.pipe(v.string(), v.parseJson(), v.array(Entry)),
});

export function eventsOfFirstSheet(stored: unknown): Writes | Unusable {
  if (versionOf(stored, 1) === 'newer') return 'newer';
  const read = v.safeParse(Sheet, stored, { abortEarly: true });
  if (!read.success) return 'damaged';
  const binder = new Binder({});
  addLoose(
    binder,
    read.output.entries.map((entry) => ({ ...entry, score: pointsFor(entry.counts) })),
  );
  return binder.writes();
}
