// Three devices with wrong clocks make any changes, and read each other's backups in any order.
import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { memberOf } from '../../../worker/score-sheet/club/club.ts';
import { ownerOf, targetOf } from '../../../worker/score-sheet/event/clashes.ts';
import { readEvent } from '../../../worker/score-sheet/event/event.ts';
import { newStage } from '../../../worker/score-sheet/event/plan.ts';
import { unseenScores } from '../../../worker/score-sheet/event/removal.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import { merged } from '../../../worker/score-sheet/tables.ts';
import { LONG } from '../../long.ts';
import { Device, planWith } from './support.ts';

const NAMES = ['Ans', 'Bas', 'Cor', 'Dirk'];
const SEEDS = LONG ? 3000 : 200;
const STEPS = 80;
const FINALS = [{}, { meets: 'knockOut' }].map((more) => newStage('final', { size: 4, ...more }));

const scoresOn = ({ rounds }) =>
  rounds.flatMap(({ id: round, rows }) =>
    rows.flatMap(({ entrant, games }) =>
      [...games.values()].map((game) => ({ entrant, round, ...game })),
    ),
  );

/** Maps are equal in any order, and lists only in the same. */
function contentsOf(device) {
  const sheet = new Sheet(structuredClone(device.stored));
  const keys = sheet.keys.toSorted();
  return [sheet.club, device.members(), keys.map((key) => [sheet.record(key), sheet.event(key)])];
}

/** A removed event as it would be if it were brought back to the parts that were not removed. */
function withAllParts(sheet, key) {
  const event = sheet.event(key);
  if (!event?.isRemoved) return event;
  const others = [...event.record.joined.keys()].filter((part) => sheet.event(part));
  return readEvent(
    others.map((part) => sheet.record(part)).reduce(merged, event.record),
    sheet.club,
  );
}

/** A player who is entered in one part of an event is in them all. */
const inAnyPart = (thing) => (String(thing).includes(' ') ? thing.replace(/_\w+ /, ' ') : thing);

/** The scores, players and events that a step wrote. */
const touchedBy = (differences) =>
  differences.flatMap(({ key, sides }) =>
    JSON.parse(sides).is.flatMap(([table, id, value]) =>
      table === 'entry'
        ? Number(value.text)
        : ({ entrant: `${key} ${id}`, removed: key }[table] ?? []),
    ),
  );

/**
 * A deed puts things there and takes things away: a score (no two are the same), a player in an event,
 * or an event. Its `past` is the deeds that its device knew of, which no clock has a say in.
 */
function season(seed, count) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const first = new Device().play(
    { boards: 2 },
    Object.fromEntries(NAMES.map((name) => [name, []])),
  );
  const devices = [1, 2, 3].map(() =>
    Object.assign(first.copy(), { past: new Set(), piles: { undo: [], redo: [] } }),
  );
  const [deeds, backups, cells] = [[], [], new Map()];
  let score = 20;

  function note(device, puts, takes) {
    const deed = { puts, takes, past: new Set(device.past) };
    deeds.push(deed);
    device.past.add(deed);
  }

  /** Undo takes away what it `made`, but not what it `keeps`. */
  function change(device, what, { made = [], takes = [], keeps = [] } = {}) {
    if (device.try(what) || device.differences.length === 0) return false;
    count(what.edit?.kind ?? what.kind);
    note(device, [...made, ...keeps, ...(what.kind === 'create' ? [device.key] : [])], takes);
    device.piles = { undo: [...device.piles.undo, [device.differences, made, takes]], redo: [] };
    return true;
  }

  const step = (direction) => (device) => {
    const last = device.piles[direction].pop();
    if (!last || device.try({ kind: direction, differences: last[0] })) return;
    count(direction);
    const [differences, made, took] = last;
    const takes = direction === 'undo' ? made : took;
    const touched = touchedBy(differences);
    note(
      device,
      touched.filter((each) => !takes.includes(each)),
      takes,
    );
    device.piles[direction === 'undo' ? 'redo' : 'undo'].push(last);
  };

  const inEvent = (act) => (device) => {
    const [key, event] = pick(device.events()) ?? [];
    if (!event) return;
    const edit = (own, more) => change(device, { kind: 'edit', key, edit: own }, more);
    if (new Sheet(device.stored).partsOf(key).length > 1) count('in several parts');
    act({ device, key, event, edit });
  };
  const withPlayer = (act) =>
    inEvent((at) => at.event.entrants.length > 0 && act(at, pick(at.event.entrants)));
  const ofClub = (editOf) => (device) => {
    const [one, other] = [pick(device.members()), pick(device.members())];
    if (one) change(device, { kind: 'club', edit: editOf(one, other) });
  };
  const scoresIn = (event, isWanted) =>
    scoresOn(event)
      .filter(isWanted)
      .map((game) => game.score);

  const type = withPlayer(({ key, event, edit }) => {
    const round = pick(event.rounds.filter(({ rows }) => rows.length > 0));
    const { entrant, games, length } = pick(round.rows);
    const cell = targetOf(round, entrant, 1 + Math.floor(random() * length));
    const takes = games.has(cell.number) ? [games.get(cell.number).score] : [];
    // A correction is theirs whose game it corrects.
    cells.set(++score, { key, ...cell, id: ownerOf(event, games.get(cell.number)) ?? cell.id });
    edit({ kind: 'score', cell, text: String(score) }, { made: [score], takes });
  });

  const clear = inEvent(({ event, edit }) => {
    const { entrant, round, number, score: was } = pick(scoresOn(event)) ?? {};
    const cell = { player: entrant?.name, id: entrant?.id, round, number };
    if (entrant) edit({ kind: 'score', cell, text: '' }, { takes: [was] });
  });

  const settle = inEvent(({ event, edit }) => {
    const { id, cell, text, there, merged: pair } = pick(event.clashes) ?? {};
    if (!id) return;
    const into = { cell, was: there };
    // Between two who are merged, the score that gives way is kept for when they are separated.
    const dropping = (dropped, keeps = []) =>
      pair.length > 0 ? { keeps: [dropped, ...keeps] } : { takes: [dropped], keeps };
    if (there === undefined || random() < 0.5) edit({ kind: 'settle', id }, dropping(Number(text)));
    else edit({ kind: 'settle', id, into }, dropping(there, [Number(text)]));
  });

  const enter = inEvent(({ device, key, event, edit }) => {
    const name = pick([...NAMES, 'Els']);
    const { id } = device.member(name) ?? { id: name };
    if (!event.entrants.some(({ member }) => member === id))
      edit({ kind: 'enter', players: [{ id, name }] }, { made: [`${key} ${id}`] });
  });

  const withdraw = withPlayer(({ key, event, edit }, own) => {
    const scores = scoresIn(event, ({ entrant }) => entrant === own);
    edit({ kind: 'withdraw', id: own.id }, { takes: [`${key} ${own.id}`, ...scores] });
  });

  const replan = inEvent(({ event: { plan }, edit }) => {
    const stages = plan.stages.with(0, newStage('main', { games: pick([0, 2, 3, 4]) }));
    const more = pick([{ stages }, { stages }, { boards: 3 }, { name: pick(['Open', 'Cup']) }]);
    edit({ kind: 'plan', plan: { ...plan, ...more } });
  });

  const remove = inEvent(({ device, key, edit }) =>
    edit({ kind: 'remove', isRemoved: true }, { takes: new Sheet(device.stored).partsOf(key) }),
  );

  function bringBack(device) {
    const [key] = pick(new Sheet(device.stored).events({ areRemoved: true })) ?? [];
    const edit = { kind: 'remove', isRemoved: false };
    if (key) change(device, { kind: 'edit', key, edit }, { keeps: [key] });
  }

  const backUp = ({ stored, past }) => backups.push({ stored, past: [...past] });
  function restore(device, { stored, past }) {
    device.restore(stored);
    for (const deed of past) device.past.add(deed);
  }

  const amend = (details) =>
    withPlayer(({ edit }, { id }) => edit({ kind: 'amend', entrants: [{ id, ...details() }] }));
  const ACTS = [
    [20, type],
    [4, clear],
    [8, settle],
    [5, enter],
    [2, withdraw],
    [3, replan],
    [2, amend(() => ({ class: pick(['', 'A', 'B']) }))],
    [1, amend(() => ({ until: pick([null, 1]) }))],
    [2, inEvent(({ edit }) => edit({ kind: 'draw', stages: [pick(FINALS)] }))],
    [
      1,
      inEvent(({ event, edit }) =>
        edit(
          { kind: 'undraw', keepsPlan: false },
          { takes: scoresIn(event, ({ round }) => round !== 'main') },
        ),
      ),
    ],
    [1, remove],
    [1, bringBack],
    [3, (device) => change(device, { kind: 'create', plan: planWith({ name: 'Cup' }) })],
    [2, ofClub(({ id }) => ({ kind: 'member', id, name: pick([...NAMES, 'Fien']) }))],
    [1, ofClub(({ id }) => ({ kind: 'member', id, class: pick(['', 'A']) }))],
    [2, ofClub((from, into) => ({ kind: 'merge', from, into }))],
    [1, ofClub(({ ids }) => ({ kind: 'separate', id: pick(ids) }))],
    [6, step('undo')],
    [3, step('redo')],
    [3, (device) => (device.now = pick([0, 1e3, 1e6, 1e9]))],
    [10, backUp],
    [6, (device) => backups.length > 0 && restore(device, pick(backups))],
    [6, (device) => restore(device, pick(devices))],
  ].flatMap(([weight, act]) => Array(weight).fill(act));

  for (const device of devices) device.now = pick([0, 1e3, 1e6, 1e9]);
  for (let left = STEPS; left > 0; left--) pick(ACTS)(pick(devices));
  // An event is seldom removed by someone who has all of its scores.
  if (seed % 4 === 0) {
    for (const other of devices) restore(devices[1], other);
    remove(devices[1]);
  }

  devices.forEach(backUp);
  const all = [...devices, Object.assign(new Device(), { past: new Set() })];
  for (const device of all) {
    const waiting = [...backups.slice(-3), pick(backups), pick(backups), pick(backups)];
    while (waiting.length > 0) restore(device, ...waiting.splice(random() * waiting.length, 1));
  }
  const [own, ...others] = all.map(contentsOf);
  for (const other of others) expect(other, `seed ${seed}`).toEqual(own);

  const sheet = new Sheet(devices[0].stored);
  const there = new Set();
  // Out of sight, until two who are merged are separated.
  const yielded = new Set();
  const faults = [];
  for (const [key, event] of sheet.keys.map((each) => [each, withAllParts(sheet, each)])) {
    if (!event) continue;
    if (!sheet.event(key).isRemoved) there.add(key);
    for (const { id } of event.entrants) there.add(`${key} ${id}`);
    for (const { text } of event.clashes) there.add(Number(text));
    for (const [, entry] of event.record.entry.values())
      if (entry?.yieldsTo && !entry.isVoid) yielded.add(Number(entry.text));
    for (const game of scoresOn(event)) {
      const { id, round, number } = cells.get(game.score);
      const isTheirs = memberOf(sheet.club, id) === game.entrant.member;
      if (!isTheirs || round !== game.round || number !== game.number)
        faults.push(`${game.score} is in another’s cell`);
      there.add(game.score);
    }
  }

  // A score that went with its event is still there for whoever brings that back.
  const isInRecord = (key, points) =>
    [...sheet.record(key).entry.values()].some(
      ([, entry]) => entry?.text === String(points) && !entry.isVoid,
    );
  const doing = (kind, thing) =>
    deeds.filter((deed) =>
      kind === 'puts'
        ? deed.puts.map(inAnyPart).includes(inAnyPart(thing))
        : deed.takes.includes(thing),
    );
  const isLast = (kind, other, thing) =>
    doing(kind, thing).some(({ past }) => doing(other, thing).every((deed) => past.has(deed)));
  for (const thing of new Set(deeds.flatMap(({ takes }) => takes))) {
    if (!thing || !isLast('takes', 'puts', thing)) continue;
    count(`removed ${cells.has(thing) ? 'score' : thing.includes(' ') ? 'player' : 'event'}`);
    if (there.has(thing)) faults.push(`${thing} is back`);
  }
  for (const [each, { key }] of cells) {
    if (!isLast('puts', 'takes', each)) continue;
    count('kept');
    const [typed] = doing('puts', each);
    if (doing('takes', key).some(({ past }) => past.has(typed)) && isInRecord(key, each)) continue;
    const isInView = there.has(key) || unseenScores(sheet.record(key)).length > 0;
    if (!there.has(key)) count('told of');
    if (!(there.has(each) || yielded.has(each)) || !isInView) faults.push(`${each} is lost`);
  }
  return faults;
}

test(
  `over ${SEEDS} seeds the devices end equal, a removal stays removed, and no score is lost`,
  () => {
    const [faults, seen] = [[], {}];
    const count = (what) => (seen[what] = (seen[what] ?? 0) + 1);
    for (let seed = 1; seed <= SEEDS; seed++)
      for (const fault of season(seed, count)) faults.push(`seed ${seed}: ${fault}`);
    expect(faults.slice(0, 10)).toEqual([]);
    const edits = ['settle', 'withdraw', 'plan', 'amend', 'undraw', 'member', 'merge', 'separate'];
    const removals = ['score', 'player', 'event'].map((kind) => `removed ${kind}`);
    for (const what of [
      ...edits,
      ...removals,
      'create',
      'undo',
      'redo',
      'kept',
      'told of',
      'in several parts',
    ])
      expect(seen[what], what).toBeGreaterThan(5);
  },
  LONG ? 1_800_000 : 300_000,
);
