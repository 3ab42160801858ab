// A device's stored events, worked on as the page does.
import { readFileSync } from 'node:fs';
import { clerk } from '../../../worker/score-sheet/clerk.ts';

export const csv = (...lines) => Buffer.from(lines.join('\n'));
export const fixture = (name) => readFileSync(`tests/fixtures/sheets/${name}`);
export const PLAN = {
  name: 'Open',
  date: '2026-10-09',
  format: 'classic',
  games: 3,
  boards: 0,
  classes: [],
  ties: 'shared',
  inSeason: true,
};

export class Device {
  key = '';
  now = 0;
  /** Of the last change, for Undo. */
  differences = [];

  constructor(stored = {}) {
    this.stored = stored;
  }

  copy() {
    return Object.assign(new Device(structuredClone(this.stored)), {
      key: this.key,
      now: this.now,
    });
  }

  /** Gives the code of a refusal. */
  async try(change, now = ++this.now) {
    const made = await clerk.change(this.stored, change, now);
    if (!made.ok) return made.code;
    this.key = made.key;
    this.differences = made.differences;
    const all = Object.entries({ ...this.stored, ...Object.fromEntries(made.writes) });
    this.stored = Object.fromEntries(all.filter(([, kept]) => kept));
    return undefined;
  }

  async do(change, now) {
    const code = await this.try(change, now);
    if (code) throw new Error(code);
    return this;
  }

  edit = (edit) => this.try({ kind: 'edit', key: this.key, edit });
  score = (player, number, text, round = 'main') =>
    this.edit({ kind: 'score', cell: { player, round, number }, text: String(text) });
  enter = (names, from = 1) =>
    this.edit({
      kind: 'enter',
      from,
      players: names.map((name) => ({ name, class: name.split('/')[1] ?? '' })),
    });
  amend = (name, more) =>
    this.edit({
      kind: 'amend',
      name,
      entrant: { name, class: '', from: 1, until: null, finalist: false, ...more },
    });
  import = (bytes, answers) =>
    this.do({ kind: 'import', bytes, answers: { usual: 'classic', ...answers } });
  preview = (bytes, answers) => clerk.preview(this.stored, bytes, { usual: 'classic', ...answers });
  view = (key = this.key) =>
    clerk.event(
      { key, stamp: 0, kept: this.stored[key] },
      {
        stretch: 0,
        handicaps: clerk.handicaps(this.stored, key),
      },
    );
  overview = () => clerk.overview(this.stored, { key: '', gamesPage: 0, eventsPage: 0 });

  async export(as, key = this.key) {
    return Buffer.from(
      await clerk.export(this.stored, key, { what: 'games', type: ',', dutch: false, ...as }),
    );
  }

  /** As a backup is read. */
  restore(parts) {
    for (const [name, value] of Object.entries(parts))
      for (const [key, kept] of clerk.soundOf(name, value))
        this.stored = {
          ...this.stored,
          [key]: this.stored[key] ? clerk.merge(this.stored[key], kept) : kept,
        };
    return this;
  }

  /** `scores` has each player's games. */
  async play(plan, scores) {
    await this.do({ kind: 'create', plan: { ...PLAN, ...plan } });
    await this.enter(Object.keys(scores));
    for (const [player, games] of Object.entries(scores))
      for (const [at, score] of games.entries()) await this.score(player, at + 1, score);
    return this;
  }
}

export const places = ({ placings }) =>
  placings.map(({ place, name, total }) => `${place} ${name} ${total}`);
