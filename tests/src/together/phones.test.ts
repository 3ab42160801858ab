import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import { NO_POST, Office } from '../../../src/score-sheet/phones/office.ts';
import { NEW_PAD, Scorer } from '../../../src/score-sheet/phones/scorer.ts';
import { Device } from '../../worker/score-sheet/support.ts';

const NAMES = ['Ans', 'Bas', 'Cor', 'Dirk'];

async function hall() {
  const device = await new Device().play(
    { boards: 2, games: 6 },
    Object.fromEntries(NAMES.map((name) => [name, []])),
  );
  const [post, entered, kept] = [[], [], { office: NO_POST, a: NEW_PAD, b: NEW_PAD }];
  const ties = (from) => ({
    seal: { host: 'office', device: from.repeat(43) },
    send: (body) => post.push({ from, body: JSON.parse(JSON.stringify(body)) }),
    amend: async (change) => (kept[from] = change(kept[from])),
  });
  const sheet = async (board) => clerk.boardSheet(device.key, device.stored[device.key], board);
  async function enter({ cell, text, was }) {
    const code = await device.edit({ kind: 'score', cell, text, was });
    if (!code) entered.push(text);
    return code && code !== 'already' ? { code, values: [] } : null;
  }
  const office = new Office({ ...ties('office'), sheet, enter });
  const phones = ['a', 'b'].map((name) => new Scorer(ties(name)));
  const deliver = ({ from, body }) =>
    from === 'office'
      ? Promise.all(phones.map((phone) => phone.receive({ from, body })))
      : office.receive({ from: from.repeat(43), body });
  async function settle() {
    for (const phone of phones) await phone.beat();
    while (post.length > 0) await deliver(post.shift());
  }
  for (const [at, phone] of phones.entries()) await phone.standAt(at + 1);
  await settle();
  return { device, office, phones, post, entered, kept, sheet, deliver, settle, ties };
}

const gamesOf = (phone) => phone.pad.answer.sheet.games;

test.each([1, 2, 3])(
  'entries and their corrections arrive once and in order on a bad network (seed %i)',
  async (seed) => {
    const random = seeded(seed);
    const { office, phones, post, entered, deliver, settle } = await hall();
    expect(new Set(phones.flatMap(gamesOf).map(({ cell }) => JSON.stringify(cell))).size).toBe(24);
    const typed = new Map();
    for (let score = 40; score < 110; score++) {
      const phone = phones[Math.floor(random() * 2)];
      const { cell } = gamesOf(phone)[Math.floor(random() * 12)];
      await phone.enter({
        cell,
        text: String(score),
        was: typed.get(JSON.stringify(cell)) ?? null,
      });
      typed.set(JSON.stringify(cell), score);
      // The second phone has no network until it has more than one message holds.
      if (phone === phones[1] && score < 100) post.pop();
      while (post.length > 3 * random()) {
        const [fate, [letter]] = [random(), post.splice(Math.floor(random() * post.length), 1)];
        if (fate < 0.2) post.push(letter);
        if (fate < 0.7) await deliver(letter);
      }
    }
    await settle();
    expect(entered.map(Number).toSorted((a, b) => a - b)).toEqual(
      Array.from({ length: 70 }, (_, at) => 40 + at),
    );
    expect([office.post.disputes, ...phones.map(({ pad }) => pad.waiting)]).toEqual([[], [], []]);
    for (const { cell, score } of phones.flatMap(gamesOf))
      expect(score).toBe(typed.get(JSON.stringify(cell)) ?? null);
  },
);

test('an entry that crosses the organiser’s waits for a decision, unless they agree', async () => {
  const {
    device,
    office,
    phones: [phone],
    settle,
  } = await hall();
  const [first, second] = gamesOf(phone).map(({ cell }) => cell);
  for (const { player, number } of [first, second]) await device.score(player, number, 100);
  await phone.enter({ cell: first, text: '120', was: null });
  await phone.enter({ cell: second, text: '5.5.5.5', was: null });
  await settle();
  expect(office.post.disputes).toMatchObject([{ board: 1, code: 'clash', slip: { text: '120' } }]);
  expect([gamesOf(phone)[0].score, phone.slipFor(first).text, phone.slipFor(second)]).toEqual([
    100,
    '120',
    undefined,
  ]);
  await office.settled(office.post.disputes[0]);
  await settle();
  expect(phone.slipFor(first)).toBeUndefined();
});

test('a receipt that was never kept, or a phone’s second window, costs no entry and repeats none', async () => {
  const {
    phones: [phone],
    post,
    entered,
    kept,
    deliver,
    settle,
    ties,
  } = await hall();
  const [first, second] = gamesOf(phone).map(({ cell }) => cell);
  await phone.enter({ cell: first, text: '90', was: null });
  await deliver(post.shift());
  [post.length, kept.office] = [0, NO_POST];
  await new Scorer(ties('a')).enter({ cell: second, text: '91', was: null });
  await settle();
  expect([entered, kept.office.disputes]).toEqual([['90', '91'], []]);
});

test('a phone shows its entry while that is being stored, so a quick correction follows on it', async () => {
  const {
    phones: [phone],
    ties,
  } = await hall();
  const [{ cell }] = gamesOf(phone);
  const stores = [];
  const slow = new Scorer({
    ...ties('a'),
    amend: (change) => new Promise((done) => stores.push(() => done(ties('a').amend(change)))),
  });
  const shown = [];
  slow.addEventListener('change', () => shown.push(slow.slipFor(cell)?.text));
  const under = [
    slow.beat(),
    slow.enter({ cell, text: '113', was: null }),
    slow.enter({ cell, text: '114', was: 113 }),
  ];
  for (const [at, store] of stores.entries()) {
    store();
    await under[at];
  }
  expect(shown).toEqual(['113', '114', '114', '114', '114']);
  expect(slow.slipFor(cell)).toBe(slow.pad.waiting[1]);
});
