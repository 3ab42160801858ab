// A device's stored club and events, worked on as the page does.
import { readFileSync } from 'node:fs';
import { Names } from '../../../worker/score-sheet/club/names.ts';
import { targetOf } from '../../../worker/score-sheet/event/clashes.ts';
import { FORMS } from '../../../worker/score-sheet/event/forms.ts';
import { plainPlan } from '../../../worker/score-sheet/event/plan.ts';
import { rankingsOf } from '../../../worker/score-sheet/event/standings.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';

export const csv = (...lines) => Buffer.from(lines.join('\n'));
export const fixture = (name) => readFileSync(`tests/fixtures/sheets/${name}`);

/** `games` and `dropped` are the main stage's. */
export function planWith({ form = 'evening', games, dropped, ...more } = {}) {
  const [main, ...later] = FORMS[form].stages;
  const own = {
    games: games ?? (form === 'evening' ? 3 : main.games),
    dropped: dropped ?? main.dropped,
  };
  const stages = [{ ...main, ...own }, ...later];
  return { ...plainPlan('2026-10-09'), ...FORMS[form], name: 'Open', stages, ...more };
}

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

  /** Stores what the worker has made. Gives the code of a refusal. */
  keep(made) {
    if (!made.ok) return made.code;
    if (made.key.startsWith('event:')) this.key = made.key;
    this.differences = made.differences;
    this.stored = { ...this.stored, ...Object.fromEntries(made.writes) };
    return undefined;
  }

  try = (change, now = ++this.now) => this.keep(sheetApi.change(this.stored, change, now));

  do(change, now) {
    const code = this.try(change, now);
    if (code) throw new Error(code);
    return this;
  }

  event = (key = this.key) => new Sheet(this.stored).event(key);
  events = () => new Sheet(this.stored).events();
  members = () => sheetApi.members(this.stored);
  member = (name) => this.members().find((each) => each.name === name);
  entrant = (name) => this.event().entrants.find((each) => each.name === name);
  round = (id = 'main') => this.event().rounds.find((each) => each.id === id);

  create = (plan) => this.do({ kind: 'create', plan: planWith(plan) });
  edit = (edit) => this.try({ kind: 'edit', key: this.key, edit });
  editClub = (edit) => this.try({ kind: 'club', edit });
  undo = (differences = this.differences) => this.try({ kind: 'undo', differences });

  cell(name, number, round = 'main') {
    const event = this.event();
    const entrant = event.entrants.find((each) => each.name === name);
    const own = event.rounds.find(({ id }) => id === round);
    return entrant && own ? targetOf(own, entrant, number) : { player: name, round, number };
  }

  score = (name, number, text, round) =>
    this.edit({ kind: 'score', cell: this.cell(name, number, round), text: String(text) });

  /** Each is a name, or `name/class/team`. */
  enter(lines, from = 1) {
    const names = new Names(this.members());
    const players = lines.map((line) => {
      const [name, group = '', team = ''] = line.split('/');
      return {
        id: names.same(name)?.id ?? names.newMemberId(name),
        name,
        class: group,
        team,
        from,
      };
    });
    return this.edit({ kind: 'enter', players });
  }

  amend = (name, more) =>
    this.edit({ kind: 'amend', entrants: [{ id: this.entrant(name).id, ...more }] });
  rename = (from, name) => this.editClub({ kind: 'member', id: this.member(from).id, name });
  merge = (from, into) =>
    this.editClub({ kind: 'merge', from: this.member(from), into: this.member(into) });

  preview = (bytes, answers = {}) => sheetApi.preview(this.stored, bytes, answers, this.now + 1);

  async import(bytes, answers = {}) {
    const code = this.keep(await sheetApi.import(this.stored, bytes, answers, ++this.now));
    if (code) throw new Error(code);
    return this;
  }

  /** With `null` for `key`, all events. */
  async export(as, key = this.key) {
    const whole = { what: 'games', type: ',', dutch: false, ...as };
    return Buffer.from(
      (await sheetApi.export(this.stored, key ? [key] : undefined, whole)).content,
    );
  }

  /** As a backup is read. */
  restore(parts) {
    for (const [name, value] of Object.entries(parts))
      for (const [key, kept] of sheetApi.soundOf(name, value))
        this.stored = {
          ...this.stored,
          [key]: this.stored[key] ? sheetApi.merge(key, this.stored[key], kept) : kept,
        };
    return this;
  }

  /** `scores` has each player's games, under a line for `enter`. */
  play(plan, scores) {
    this.create(plan).enter(Object.keys(scores));
    for (const [line, games] of Object.entries(scores))
      for (const [at, score] of games.entries())
        if (score !== null)
          this.do({
            kind: 'edit',
            key: this.key,
            edit: {
              kind: 'score',
              cell: this.cell(line.split('/')[0], at + 1),
              text: String(score),
            },
          });
    return this;
  }

  /** A round's first ranking, or that of a class, as `place name total`. */
  places(round = 'main', group) {
    const event = this.event();
    const rankings = rankingsOf(
      event,
      event.rounds.find(({ id }) => id === round),
    );
    const { standings = [] } =
      rankings.find((each) => group === undefined || each.class === group) ?? {};
    return standings.map(({ place, entrant, total }) => `${place} ${entrant.name} ${total}`);
  }
}
