// A club night on which everything goes wrong, a thousand ways.
import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { memberOf } from '../../../worker/score-sheet/club/club.ts';
import { newStage } from '../../../worker/score-sheet/event/plan.ts';
import { LONG } from '../../long.ts';
import { Hall } from './support/hall.ts';

const NAMES = ['Ans', 'Bas', 'Cor', 'Dirk', 'Els', 'Fien'];
const SEEDS = LONG ? 10_000 : 1000;
const STEPS = 50;

const FINALS = [{ games: 2 }, { meets: 'knockOut' }].map((more) =>
  newStage('final', { size: 4, ...more }),
);

const scoresOn = ({ rounds }) =>
  rounds.flatMap(({ id: round, rows }) =>
    rows.flatMap(({ entrant, games }) =>
      [...games.values()].map((game) => ({ entrant, round, ...game })),
    ),
  );

/** No two entries have the same score, so a score tells which entry it is. */
async function evening(seed, count) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const hall = await new Hall().open(NAMES, { boards: 3, games: 4 });
  const { organisers, phones, post } = hall;
  const [desk, second] = organisers;
  /** Whose each entry is, and of which game. */
  const entered = new Map();
  /** Those that someone who saw them has typed over, dropped or removed. */
  const given = new Set();
  const typing = new Map();
  const [backups, undoing] = [[], []];
  let [score, renames] = [20, 0];

  function upset({ disk }) {
    const [reads, writes] = [pick([0, 0, 0.3, 1]), pick([0, 0, 0.3, 1])];
    disk.fails = (kind) => random() < (kind === 'read' ? reads : writes);
    disk.delay = () => 1 + Math.floor(random() * 30);
  }
  /** A phone asks before it is left with a write owed. */
  const mayLeave = (phone) => !phone.isOwing && !typing.get(phone);
  const atDesk = (act) => () => {
    const organiser = random() < 0.75 ? desk : second;
    const view = organiser.page && organiser.view();
    return view?.entrants.length ? act(organiser, view, pick(view.entrants)) : undefined;
  };

  async function typeOnPhone() {
    const phone = pick(phones);
    const game = phone.page && pick(phone.games());
    if (!game) return;
    given.add(game.score);
    entered.set(++score, { ...game.cell, over: game.score });
    typing.set(phone, (typing.get(phone) ?? 0) + 1);
    await phone.type(game, score);
    typing.set(phone, typing.get(phone) - 1);
  }

  async function carry() {
    for (let letters = 12 * random(); letters > 0 && post.length > 0; letters--) {
      const [fate, [letter]] = [random(), post.splice(Math.floor(random() * post.length), 1)];
      if (fate < 0.15) post.push(letter);
      if (fate < 0.8) await Promise.race([hall.deliver(letter), ticks(random() * 300)]);
    }
  }

  const typeAtDesk = atDesk(async (organiser, { rounds }) => {
    const round = pick(rounds.filter(({ rows }) => rows.length > 0));
    const { entrant, games, length } = pick(round.rows);
    const number = 1 + Math.floor(random() * length);
    const [own, was] = [++score, games.get(number)?.score ?? null];
    given.add(was);
    // Phones go on while the organiser types.
    await carry();
    if (!organiser.page) return;
    const made = await organiser.type(entrant, number, own, was, round.id);
    // Its clash may have been given to another player already.
    if (made.ok && !entered.has(own))
      entered.set(own, { id: entrant.id, round: round.id, number, over: was });
  });

  const settle = atDesk((organiser, { clashes, rounds: [main] }, row) => {
    const clash = pick(clashes);
    if (!clash) return undefined;
    const [own, how] = [Number(clash.text), pick(['use', 'drop', 'give'])];
    count(`${how} ${clash.why?.code}`);
    if (how === 'give') {
      const cell = {
        player: row.name,
        id: row.id,
        round: 'main',
        number: 1 + Math.floor(random() * main.length),
      };
      entered.set(own, {});
      return organiser.settle(clash, { cell, was: null });
    }
    const isUsed = how === 'use' && clash.there !== undefined;
    given.add(isUsed ? clash.there : own);
    return organiser.settle(clash, isUsed ? { cell: clash.cell, was: clash.there } : undefined);
  });

  const undo = atDesk(async (organiser) => {
    const direction = pick(['undo', 'undo', 'redo']);
    // One that a reload cuts off may have been stored.
    const asked = organiser.page.events.lastStep(direction)?.label;
    undoing.push(asked);
    const label = await organiser.step(direction);
    undoing.splice(undoing.indexOf(asked), 1);
    if (typeof label !== 'string') return;
    count(direction);
    // Only what was typed at this screen may go.
    given.add(Number(label));
  });

  const rename = atDesk((organiser, _, row) =>
    organiser.rename(row, `${row.name.split(' ')[0]} ${++renames}`),
  );

  /** A newcomer has the name that someone else had before. */
  const enterNamesake = atDesk(async (organiser, { entrants }) => {
    const name = NAMES.find((each) => !entrants.some((entrant) => entrant.name === each));
    if (!name) return;
    await organiser.edit({ kind: 'enter', players: [{ id: `${name} II`, name }] });
    count('namesake');
  });

  const merge = atDesk(async (organiser, { entrants }, from) => {
    const into = pick(entrants);
    if (into === from) return;
    if ((await organiser.editClub({ kind: 'merge', from, into })).ok) count('merger');
  });

  /** With their scores, also one that has only just come. */
  const withdraw = atDesk(async (organiser, _, { id, member }) => {
    for (const game of scoresOn(organiser.storedView()))
      if (game.entrant.member === member) given.add(game.score);
    const { differences = [] } = await organiser.edit({ kind: 'withdraw', id });
    for (const { sides } of differences)
      for (const [table, , entry] of JSON.parse(sides).was)
        if (table === 'entry') given.add(Number(entry.text));
  });

  const ticks = async (many) => {
    for (let left = many; left > 0; left--) await Promise.resolve();
  };

  const ACTS = [
    [9, typeOnPhone],
    [9, carry],
    [4, () => pick(phones).page?.beat()],
    [4, typeAtDesk],
    [3, settle],
    [2, undo],
    [2, rename],
    [1, enterNamesake],
    [2, atDesk((organiser) => organiser.replan({ games: pick([2, 3, 4, 5]) }))],
    [0.5, atDesk((organiser) => organiser.replan({ boards: pick([2, 3]) }))],
    [0.5, atDesk((organiser, _, row) => organiser.amend(row, { until: pick([null, 2]) }))],
    [0.5, withdraw],
    [0.5, merge],
    [2, () => upset(pick([desk, desk, second, ...phones]))],
    [2, () => pick(organisers).start()],
    [2, (phone = pick(phones)) => mayLeave(phone) && phone.start()],
    [2, (from = pick([...organisers, ...phones])) => backups.push([from, from.backup()])],
    [2, restore],
  ].flatMap(([weight, act]) => Array(2 * weight).fill(act));

  function restore() {
    const [from, backup] = pick(backups) ?? [desk, desk.backup()];
    if (organisers.includes(from)) return pick(organisers).restore(backup);
    const phone = phones.length < 4 && random() < 0.5 ? hall.addPhone() : pick(phones);
    return mayLeave(phone) && phone.restore(backup);
  }

  // Every third evening has reached its final, and every other of those is a knock-out.
  if (seed % 3 === 0) {
    for (const entrant of desk.view().entrants) {
      const own = 148 - NAMES.indexOf(entrant.name);
      await desk.type(entrant, 1, own, null);
      entered.set(own, { id: entrant.id, round: 'main', number: 1 });
    }
    await desk.edit({ kind: 'draw', stages: [FINALS[seed % 2]] });
    await hall.settle();
  }

  for (let step = 0; step < STEPS; step++) {
    // Each goes on beside the next for a while, and a reload may cut it off.
    void pick(ACTS)();
    await (random() < 0.7 ? new Promise(setImmediate) : ticks(random() * 200));
  }

  // Everything works again, but that on some evenings the organiser's disk stays full.
  for (const { disk } of [...organisers, ...phones])
    [disk.fails, disk.delay] = [() => false, () => 1];
  await new Promise(setImmediate);
  for (const phone of phones) await phone.store?.retry();
  await desk.restore(second.backup());
  const isFull = random() < 0.3;
  desk.disk.fails = (kind) => isFull && kind === 'write';
  const planned = desk.storedView().rounds[0].length;
  for (const phone of phones) await phone.start();
  for (const _ of [1, 2]) await hall.settle();

  const view = desk.storedView();
  const sheet = scoresOn(view);
  const waiting = new Set(phones.flatMap((phone) => phone.waiting.map(({ text }) => Number(text))));
  // After a merger is undone, a correction is theirs whose game it corrected.
  const ownersOf = (each) =>
    entered.has(each)
      ? [memberOf(view.club, entered.get(each).id), ...ownersOf(entered.get(each).over)]
      : [];
  const faults = [];
  for (const [each, { id: who, round, number }] of entered) {
    const games = sheet.filter((game) => game.score === each);
    const places = [
      ...games.map(() => 'sheet'),
      ...view.clashes.filter(({ text }) => Number(text) === each).map(({ source }) => source),
      ...(waiting.has(each) ? ['waiting'] : []),
    ];
    count(places[0] ?? 'given up');
    for (const game of games) count(game.round);
    const isIn = (game) =>
      ownersOf(each).includes(game.entrant.member) &&
      game.round === round &&
      game.number === number;
    // Two organisers can each give one score to another player.
    if (places.length > 1 && who && !given.has(each)) faults.push(`${each} is in ${places}`);
    if (places.length === 0 && !given.has(each) && !undoing.includes(String(each)))
      faults.push(`${each} is lost`);
    if (who && games.some((game) => !isIn(game))) faults.push(`${each} is in another’s cell`);
  }
  if (view.rounds[0].length !== planned) faults.push('a phone changed the number of games');
  if (!isFull && waiting.size > 0) faults.push('scores wait for no reason');
  for (const phone of phones)
    for (const { score: shown, state } of phone.games())
      if (state === 'onSheet' && !sheet.some((game) => game.score === shown))
        faults.push(`a phone says that ${shown} is on the sheet`);
  return faults;
}

test(
  `over ${SEEDS} seeds, each score ends on the stored sheet, in a clash, or waiting on its phone`,
  async () => {
    const [faults, seen] = [[], {}];
    const count = (what) => (seen[what] = (seen[what] ?? 0) + 1);
    for (let seed = 1; seed <= SEEDS; seed++)
      for (const fault of await evening(seed, count)) faults.push(`seed ${seed}: ${fault}`);
    expect(faults.slice(0, 10)).toEqual([]);
    const met = ['sheet', 'phone', 'desk', 'backup', 'waiting', 'undo', 'redo', 'namesake'];
    for (const what of [
      ...met,
      'merger',
      'final',
      'final.4',
      'final.2',
      'use clash',
      'give gone',
      'drop noSuchGame',
    ])
      expect(seen[what], what).toBeGreaterThan(5);
  },
  LONG ? 1_800_000 : 300_000,
);
