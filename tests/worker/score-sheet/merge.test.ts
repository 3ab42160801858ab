import { describe, expect, test } from 'vitest';
import version1 from '../../fixtures/saves/score-sheet-v1.json';
import { seeded } from '../../../worker/random.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { csv, Device } from './support.ts';

const FIRST = { 'score-sheet': version1 };

const merge = (...all) => all.reduce((device, { stored }) => device.restore(stored), all[0].copy());
const swapped = (a, b) => [merge(a, b), merge(b, a)];
const rowsOf = (device) =>
  device
    .round()
    .rows.map(({ entrant, games, length }) =>
      [entrant.name, ...Array.from({ length }, (_, at) => games.get(at + 1)?.score)].join(),
    );
const clashesOf = (device) =>
  device.event().clashes.map(({ cell, text }) => `${cell.player} ${text}`);
const shown = (device) => [...rowsOf(device), ...clashesOf(device)];
const byName = (device) =>
  device
    .events()
    .map(([key, { plan }]) => `${plan.name} ${shown(Object.assign(device, { key }))[0]}`)
    .toSorted();

/** A copy in which Els has that score for that game. */
function typed(device, number, score, now) {
  const copy = Object.assign(device.copy(), { now });
  copy.score('Els', number, score);
  return copy;
}
const empty = new Device().play({ games: 2 }, { Els: [] });

describe.each([
  ['with a clock', (time) => time],
  ['with a clock that runs back', (time) => 100 - time],
])('%s', (_, at) => {
  test('a correction replaces the game, and an older backup does not undo it', () => {
    const first = typed(empty, 1, 60, at(1));
    const second = typed(first, 1, 64, at(3));
    const other = merge(typed(empty, 2, 80, at(2)), first, second);
    expect(shown(other)).toEqual(['Els,64,80']);
    expect(merge(other, first, second).stored).toEqual(other.stored);
    expect(shown(merge(other, typed(second, 1, 60, at(4)), second))).toEqual(['Els,60,80']);
  });

  test('twins are corrected apart', () => {
    const twins = typed(typed(empty, 1, 60, at(1)), 2, 60, at(1));
    const second = typed(twins, 2, 64, at(3));
    expect(shown(merge(twins, second))).toEqual(['Els,60,64']);
    expect(shown(merge(typed(twins, 1, 68, at(2)), second))).toEqual(['Els,68,64']);
  });

  test('the mistaken score can be played for real afterwards', () => {
    const first = typed(empty, 1, 60, at(1));
    const later = typed(typed(first, 1, 64, at(2)), 2, 60, at(3));
    expect(shown(merge(first, later))).toEqual(['Els,64,60']);
  });

  test.each([
    ['a game', (device) => device.score('Els', 1, ''), ['Els,,']],
    ['a player', (device) => device.edit({ kind: 'withdraw', id: device.entrant('Els').id }), []],
  ])('an older backup does not bring back %s', (__, remove, left) => {
    const first = typed(empty, 1, 60, at(1));
    const later = Object.assign(first.copy(), { now: at(2) });
    remove(later);
    expect(swapped(first, later).map(shown)).toEqual([left, left]);
  });

  const removed = (device, now) => {
    const copy = Object.assign(device.copy(), { now });
    copy.edit({ kind: 'remove', isRemoved: true });
    return copy;
  };
  const unseenOn = ({ stored }) =>
    sheetApi.overview(stored).removed.map((each) => each.unseenScores);

  test.each([2, 4])('a removed event stays so, and tells of a score typed apart at %i', (time) => {
    const first = typed(empty, 1, 60, at(1));
    const later = removed(first, at(3));
    for (const device of swapped(first, later))
      expect([device.events(), unseenOn(device)]).toEqual([[], [0]]);
    for (const device of swapped(typed(first, 2, 70, at(time)), later)) {
      expect([device.events(), unseenOn(device)]).toEqual([[], [1]]);
      expect(unseenOn(removed(device, at(5)))).toEqual([0]);
      device.edit({ kind: 'remove', isRemoved: false });
      expect([device.events().length, ...shown(device)]).toEqual([1, 'Els,60,70']);
    }
  });

  const begun = (now, plan, scores) => Object.assign(new Device(), { now }).play(plan, scores);
  const planned = (device) => device.events().map(([, { plan }]) => plan);

  test.each([1, 50])('a removed try-out leaves the real evening, begun at %i, alone', (time) => {
    const real = begun(at(time), { games: 2 }, { Els: [90] });
    const tried = { form: 'pairs', games: 1, inSeason: false };
    const tryOut = removed(begun(at(20), tried, { 'Els/B': [4], Test: [8] }), at(30));
    for (const device of swapped(tryOut, real)) {
      device.key = real.key;
      expect([planned(device), shown(device), unseenOn(device)]).toEqual([
        planned(real),
        ['Els,90,'],
        [0],
      ]);
    }
  });

  test('two that were begun apart are one, to be changed, undone and removed as one', async () => {
    const a = begun(at(10), { games: 2 }, { Els: [90] });
    const b = begun(at(20), { games: 2 }, { Els: [null, 80], Bas: [70] });
    for (const device of swapped(a, b)) {
      const both = shown(device);
      expect([device.events().length, ...both.toSorted()]).toEqual([1, 'Bas,70,', 'Els,90,80']);
      expect(shown(await new Device().import(await device.export()))).toEqual(both);
      for (const change of [
        () => device.score('Els', 1, 91),
        () => device.score('Els', 2, ''),
        () => device.edit({ kind: 'remove', isRemoved: true }),
      ]) {
        change();
        expect(device.events().length === 1 && shown(device)).not.toEqual(both);
        expect([device.undo(), device.events().length, shown(device)]).toEqual([
          undefined,
          1,
          both,
        ]);
      }
      device.edit({ kind: 'plan', plan: { ...device.event().plan, name: 'Cup' } });
      expect(planned(merge(device, a, b)).map(({ name }) => name)).toEqual(['Cup']);
      expect(merge(removed(device, at(60)), a, b).events()).toEqual([]);
    }
  });

  test('a step from before two became one is undone on either device, unless the other’s score rests on it', () => {
    const a = begun(at(10), { games: 2 }, { Els: [90, 91] });
    const b = begun(at(20), { games: 2 }, { Bas: [70, 71] });
    const undone = (own, other, { differences } = own) => {
      const device = merge(own, other);
      return device.undo(differences) ?? shown(device).toSorted();
    };
    expect(undone(a, b)).toEqual(['Bas,70,71', 'Els,90,']);
    expect(undone(b, a)).toEqual(['Bas,70,', 'Els,90,91']);
    a.enter(['Bas']);
    expect(undone(a, b)).toBe('changedElsewhere');
    expect(undone(new Device().create({ games: 2 }), b)).toBe('changedElsewhere');
  });

  test('two that were changed as one stay one, though the first is renamed apart', () => {
    const a = begun(at(10), { games: 2 }, { Els: [90] });
    const both = typed(merge(begun(at(20), { games: 2 }, { Els: [] }), a), 2, 80, at(30));
    Object.assign(a, { now: 200 }).edit({ kind: 'plan', plan: { ...a.event().plan, name: 'Cup' } });
    for (const device of swapped(a, both))
      expect([...planned(device).map(({ name }) => name), ...shown(device)]).toEqual([
        'Cup',
        'Els,90,80',
      ]);
  });

  test('two that began alike are one though one is renamed, whatever comes first', async () => {
    const [a, b] = [10, 20].map((time) => begun(at(time), { games: 2 }, { Els: [100] }));
    const early = [a.copy(), await a.export()];
    a.now = 200;
    a.edit({ kind: 'plan', plan: { ...a.event().plan, name: 'Winter' } });
    const late = await a.export();
    expect(await b.preview(late)).toMatchObject({
      added: 0,
      known: 1,
      amended: { items: [{ was: 'Open', is: 'Winter' }] },
    });
    for (const device of [
      merge(b, early[0], a),
      merge(b, a, early[0]),
      await (await b.copy().import(early[1])).import(late),
      await (await b.copy().import(late)).import(early[1]),
    ]) {
      const state = () => [...planned(device).map(({ name }) => name), ...shown(device)];
      expect(state()).toEqual(['Winter', 'Els,100,']);
      device.edit({ kind: 'plan', plan: { ...device.event().plan, name: 'Open' } });
      expect(state()).toEqual(['Open', 'Els,100,']);
    }
  });

  test.each([
    ['name', { name: 'Cup' }],
    ['date', { date: '2026-10-16' }],
  ])('one that got another %s is not one with those that began in its place', (__, change) => {
    const a = begun(at(10), { games: 2 }, { Els: [70] });
    a.edit({ kind: 'plan', plan: { ...a.event().plan, ...change } });
    a.play({ games: 2 }, { Els: [90] });
    for (const device of swapped(a, begun(200, { games: 2 }, { Els: [null, 80] })))
      expect(
        device
          .events()
          .flatMap(([key]) => shown(Object.assign(device, { key })))
          .toSorted(),
      ).toEqual(['Els,70,', 'Els,90,80']);
  });

  test('a removed event says which it would join, and joins none that was made after it and renamed', () => {
    const first = removed(begun(at(10), { games: 2 }, { Els: [70] }), at(15));
    const apart = begun(at(20), { games: 2 }, { Els: [90] });
    const later = first.copy().play({ games: 2 }, { Els: [90] });
    const outcomes = [apart, later].map((other) => {
      other.edit({ kind: 'plan', plan: { ...other.event().plan, name: 'Cup' } });
      const device = merge(first, other);
      const [{ joins }] = sheetApi.overview(device.stored).removed;
      device.edit({ kind: 'remove', isRemoved: false });
      return [joins?.name, device.events().length];
    });
    expect(outcomes).toEqual([
      ['Cup', 1],
      [undefined, 2],
    ]);
  });

  test.each([false, true])(
    'the old name of two that are one can be used again (changed as one: %s)',
    (wereChanged) => {
      const a = begun(at(10), { games: 2 }, { Els: [70] });
      const b = merge(begun(at(20), { games: 2 }, { Els: [null, 80] }), a);
      if (wereChanged) b.enter(['Bas']);
      Object.assign(a, { now: 200 }).edit({
        kind: 'plan',
        plan: { ...a.event().plan, name: 'Cup' },
      });
      const here = merge(b, a).play({ games: 2 }, { Els: [90] });
      for (const device of swapped(here, a))
        expect(byName(device)).toEqual(['Cup Els,70,80', 'Open Els,90,']);
    },
  );

  test('one that began before another’s rename stays with it when the old name is used again', async () => {
    const a = begun(at(10), { games: 2 }, { Els: [70] });
    const b = begun(at(20), { games: 2 }, { Els: [null, 80] });
    Object.assign(a, { now: 200 }).edit({ kind: 'plan', plan: { ...a.event().plan, name: 'Cup' } });
    const seen = merge(b, a);
    const file = await a.play({ games: 2 }, { Els: [90] }).export();
    expect(await seen.preview(file)).toMatchObject({
      added: 1,
      replaced: { count: 0 },
      amended: { count: 0 },
    });
    for (const device of [...swapped(a, b), merge(seen, a), await seen.import(file)])
      expect(byName(device)).toEqual(['Cup Els,70,80', 'Open Els,90,']);
  });

  test('after the Undo of Make one, the two can be two again', () => {
    const first = removed(begun(at(10), { games: 2 }, { Els: [70] }), at(15));
    const device = first.copy().play({ games: 2 }, { Els: [90] });
    const { key } = device;
    const bringBack = { kind: 'edit', key: first.key, edit: { kind: 'remove', isRemoved: false } };
    expect(device.do(bringBack).undo()).toBeUndefined();
    const plan = { ...device.event(key).plan, name: 'Cup' };
    device.do({ kind: 'edit', key, edit: { kind: 'plan', plan } }).do(bringBack);
    expect(byName(device)).toEqual(['Cup Els,90,', 'Open Els,70,']);
  });

  test('an evening that was moved to next week is not one with another device’s of tonight', () => {
    const a = begun(at(10), { games: 2 }, { Els: [] });
    a.edit({ kind: 'plan', plan: { ...a.event().plan, date: '2026-10-16' } });
    expect(merge(a, begun(at(40), { games: 2 }, { Els: [80] })).events()).toHaveLength(2);
  });

  test('an export renames all of an event that was begun apart, and its Undo all of it back', async () => {
    const a = begun(at(10), { games: 2 }, { Els: [90] });
    const [here, there] = swapped(a, begun(at(20), { games: 2 }, { Els: [null, 80] }));
    here.edit({ kind: 'plan', plan: { ...here.event().plan, name: 'Cup' } });
    const state = () => [...planned(there).map(({ name }) => name), ...shown(there)];
    await there.import(await here.export());
    expect(state()).toEqual(['Cup', 'Els,90,80']);
    expect([there.undo(), ...state()]).toEqual([undefined, 'Open', 'Els,90,80']);
  });

  test('an event that was removed and begun again is one with another device’s', () => {
    const again = removed(begun(at(10), { games: 2 }, { Els: [4] }), at(15)).play(
      { games: 2 },
      { Els: [90] },
    );
    for (const device of swapped(again, begun(at(40), { games: 2 }, { Els: [null, 80] })))
      expect([device.events().length, ...shown(device)]).toEqual([1, 'Els,90,80']);
  });

  test('a removed event that is brought back joins the one that took its place', () => {
    const first = begun(at(10), { games: 2 }, { Els: [] });
    const again = removed(first, at(15)).play({ games: 2 }, { Els: [90] });
    const device = Object.assign(merge(again, typed(first, 2, 131, at(12))), { key: first.key });
    expect(unseenOn(device)).toEqual([1]);
    device.edit({ kind: 'remove', isRemoved: false });
    expect([device.events().length, ...shown(device)]).toEqual([1, 'Els,90,131']);
    expect([device.undo(), unseenOn(device)]).toEqual([undefined, [1]]);
  });
});

test('a score for a player of one part keeps that player when the part is removed elsewhere', () => {
  const a = new Device().play({ games: 2 }, { Els: [], Carla: [99] });
  const b = merge(Object.assign(new Device(), { now: 50 }).play({ games: 2 }, { Els: [90] }), a);
  const { key } = b;
  b.score('Carla', 2, 111);
  a.edit({ kind: 'remove', isRemoved: true });
  for (const device of swapped(a, b))
    expect(shown(Object.assign(device, { key }))).toEqual(['Els,90,', 'Carla,,111']);
});

test('a score that has become a clash is undone, and redone', () => {
  const a = typed(empty, 1, 120, 10);
  a.restore(typed(empty, 1, 110, 20).stored);
  expect([a.undo(), shown(a)]).toEqual([undefined, ['Els,110,']]);
  expect(shown(a.do({ kind: 'redo', differences: a.differences }))).toEqual([
    'Els,110,',
    'Els 120',
  ]);
});

test('a preview does not say that an export’s game is on the sheet if it waits, or was corrected', async () => {
  const a = new Device().play({ games: 3 }, { Els: [90, 91, 92] });
  const bytes = await a.export();
  const b = Object.assign(new Device(), { now: 50 }).play({ games: 2 }, { Els: [90] });
  expect(await b.preview(bytes)).toMatchObject({ known: 1, added: 1, toSettle: 1 });
  a.score('Els', 1, 100);
  expect(await a.preview(bytes)).toMatchObject({ known: 2, added: 0, toSettle: 0 });
});

test('a correction leaves an equal game that another device typed', () => {
  const [a, b] = [typed(typed(empty, 1, 60, 1), 1, 64, 3), typed(empty, 1, 60, 2)];
  for (const device of swapped(a, b)) expect(shown(device)).toEqual(['Els,64,', 'Els 60']);
});

test('of two corrections the later stands, on both devices', () => {
  const first = typed(empty, 1, 60, 1);
  const [a, b] = [typed(typed(first, 1, 64, 2), 1, 68, 3), typed(first, 1, 72, 4)];
  for (const device of swapped(a, b)) expect(shown(device)).toEqual(['Els,72,', 'Els 68']);
});

test('a game that came by CSV is not added again by a backup', async () => {
  const first = typed(empty, 1, 60, 1);
  const other = await new Device().import(await first.export());
  expect(merge(other, first).events()).toHaveLength(1);
  expect(shown(merge(other, first))).toEqual(['Els,60,']);
});

test('a released sheet on two devices takes a correction, and is not added twice', () => {
  const a = Object.assign(new Device().restore(FIRST), { key: 'event:2026-12-25' });
  a.score('Anna', 1, 64);
  const events = new Device().restore(FIRST).restore(a.stored).restore(FIRST).events();
  const totals = events.flatMap(([, { rounds }]) => rounds[0].rows.map(({ total }) => total));
  expect(totals).toEqual([73, 152, 64, 63]);
  expect(events.flatMap(([, { clashes }]) => clashes)).toEqual([]);
});

describe('a planned event on two devices', () => {
  function parted() {
    const a = new Device().play({}, { Anna: [100, 90], Bas: [80] });
    return [a, Object.assign(a.copy(), { now: 100 })];
  }

  test.each([0, 1])('a rename touches no score, whichever is later (%i)', (late) => {
    const devices = parted();
    const [corrector, renamer] = [devices[late], devices[1 - late]];
    corrector.score('Anna', 1, 120);
    corrector.score('Anna', 3, 70);
    renamer.rename('Anna', 'Anna de Boer');
    corrector.enter(['Cor']);
    for (const device of swapped(corrector, renamer))
      expect(shown(device)).toEqual(['Anna de Boer,120,90,70', 'Bas,80,,', 'Cor,,,']);
  });

  test('a merger of two players loses no score either', () => {
    const [a, b] = parted();
    a.score('Bas', 1, 85);
    a.score('Bas', 3, 70);
    b.merge('Bas', 'Anna');
    for (const device of swapped(a, b))
      expect(shown(device)).toEqual(['Anna,85,90,70', 'Anna 100']);
  });

  test('a clash that is used during a merger is its player’s again after it', () => {
    const [a, b] = parted();
    a.score('Bas', 3, 110);
    b.score('Bas', 3, 120);
    const both = merge(a, b);
    const { id: bas } = both.entrant('Bas');
    both.score('Bas', 3, '');
    both.merge('Bas', 'Anna');
    const { id, cell } = both.event().clashes.find(({ text }) => text === '110');
    both.edit({ kind: 'settle', id, into: { cell, was: null } });
    both.editClub({ kind: 'separate', id: bas });
    expect(shown(both)).toEqual(['Anna,100,90,', 'Bas,80,,110']);
  });

  test('a score that is typed for someone who has just been merged is theirs again after it', () => {
    const [device] = parted();
    const [cell, { id }] = [device.cell('Bas', 3), device.entrant('Bas')];
    device.merge('Bas', 'Anna');
    device.edit({ kind: 'score', cell, text: '110' });
    device.editClub({ kind: 'separate', id });
    expect(shown(device)).toEqual(['Anna,100,90,', 'Bas,80,,110']);
  });

  test('a newcomer does not get the games of someone who was given that name elsewhere', () => {
    const [a, b] = parted();
    a.enter(['Els']);
    a.score('Els', 3, 50);
    b.rename('Anna', 'Els');
    for (const device of swapped(a, b))
      expect(shown(device)).toEqual(['Els,100,90,', 'Bas,80,,', 'Els (2),,,50']);
  });

  test('a cell that both filled or both corrected has the later score, and the other as a clash, once', () => {
    const [a, b] = parted();
    for (const player of ['Anna', 'Bas']) {
      a.score(player, 2, 110);
      b.score(player, 2, 120);
    }
    const [here, there] = swapped(a, b);
    for (const device of [here, there])
      expect(shown(device)).toEqual(['Anna,100,120,', 'Bas,80,120,', 'Anna 110', 'Bas 110']);
    here.edit({ kind: 'settle', id: here.event().clashes[0].id });
    expect(clashesOf(merge(here, a, there))).toEqual(['Bas 110']);
    expect(clashesOf(merge(there, here))).toEqual(['Bas 110']);
  });

  test('a clash does not take its cell when that is cleared', () => {
    const [a, b] = parted();
    a.score('Bas', 2, 110);
    b.score('Bas', 2, 120);
    const both = merge(a, b);
    both.score('Bas', 2, '');
    expect(shown(both).slice(1)).toEqual(['Bas,80,,', 'Bas 110']);
  });

  test('a correction of a correction is no clash', () => {
    const [a] = parted();
    a.score('Anna', 1, 110);
    const b = a.copy();
    b.score('Anna', 1, 120);
    for (const device of swapped(a, b)) expect(shown(device)).toEqual(['Anna,120,90,', 'Bas,80,,']);
  });
});

test.each([
  ['the same file', 101],
  ['another file of that day', 140],
])('undoing an import takes nothing from a device that read %s', async (_, score) => {
  const file = (bas) => csv('player,date,score', 'Els,2026-10-09,100', `Bas,2026-10-09,${bas}`);
  for (const now of [10, 30]) {
    const kept = await Object.assign(new Device(), { now: 20 }).import(file(score));
    const undone = await Object.assign(new Device(), { now }).import(file(101));
    expect([undone.undo(), undone.events()]).toEqual([undefined, []]);
    for (const device of swapped(kept, undone)) {
      expect(shown(device)).toEqual(shown(kept));
      expect(device.members()).toEqual(kept.members());
    }
  }
});

test('after any swap, an import that was undone is as if it had never been', async () => {
  const names = ['Els', 'Bas', 'Corrie'];
  const all = (device) =>
    device.events().map(([key]) => shown(Object.assign(device, { key })).toSorted());
  for (let seed = 1; seed <= 100; seed++) {
    const random = seeded(seed * 7919);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const read = (device) => {
      const rows = names.filter((name) => name === 'Els' || random() < 0.6);
      const lines = rows.map(
        (name) => `${name},2026-10-09,Open,${pick([1, 2])},${pick([90, 100])}`,
      );
      return device.import(csv('player,date,event,game,score', ...lines));
    };
    const moves = [
      () => {},
      read,
      (device) => device.key || device.play({ games: 2 }, { Els: [pick([90, 100])] }),
      (device) => device.key && device.score('Els', pick([1, 2]), pick([90, 100, ''])),
    ];
    const shared = new Device();
    await pick(moves)(shared);
    const [a, b] = [1, 2].map((nth) =>
      Object.assign(shared.copy(), { now: pick([100, 200]) + 10 * nth }),
    );
    for (const device of [a, b, b]) await pick(moves)(device);
    const undone = await read(a.copy());
    if (undone.differences.length > 0) expect(undone.undo()).toBeUndefined();
    for (const device of swapped(undone, b))
      expect(all(device), `seed ${seed}`).toEqual(all(merge(a, b)));
  }
});
