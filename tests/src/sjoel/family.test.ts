// Random matches on two devices, with all that a family does in between.
import { expect, test } from 'vitest';
import { bestScores } from '../../../src/results/best.ts';
import { matchOf as matchWith, readHistory } from '../../../src/results/history.ts';
import { seeded } from '../../../worker/random.ts';
import { BOARD } from '../../../worker/sjoel/index.ts';
import { counts, isOver, marked, onward, restarted } from '../../../worker/sjoel/match/match.ts';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import { LONG } from '../../long.ts';
import { computer, guest, matchOf, saveOf, slid } from '../../worker/sjoel/support/matches.ts';
import { referee } from '../../worker/support/referee.ts';
import { move, Network, QUICK, SJOELEN } from '../together/support.ts';
import { TestDevice } from './support/device.ts';

const FREE = { aid: 'free', keys: false, swayed: false };

/** Keeps its own account: who is who, and what each seat scored in each leg. */
async function family(seed, count) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const aSlide = () => ({
    lane: pick(BOARD.gateCentres),
    angle: 0,
    power: pick([0.3, 0.75, 0.75]),
  });
  let home = new TestDevice();
  const ids = ['Anna', 'Bram', 'Cas', 'Dirk'].map((name) => home.seatOf(name).who.id);
  const into = new Map();
  const personOf = (id) => (into.has(id) ? personOf(into.get(id)) : id);
  /** By game: `{ seed, index, who, score }`. */
  const played = new Map();
  const backups = [];
  let [names, seeds] = [0, 0];

  function note(match) {
    for (const [seat, { state }] of match.playing.entries()) {
      const index = match.leg * match.seats.length + seat;
      const { who } = match.seats[seat];
      if (counts(match, seat) && !played.has(`${match.seed}:${index}`))
        played.set(`${match.seed}:${index}`, {
          seed: match.seed,
          index,
          who,
          score: state.score,
          seats: match.seats.length,
        });
    }
  }

  const CHORES = {
    rename: () => home.players.amend(personOf(pick(ids)), { name: `Name ${++names}` }),
    async merge() {
      const [from, to] = [pick(ids), pick(ids)].map(personOf);
      if (from !== to) await home.players.merge(from, to).then(() => into.set(from, to));
    },
    async separate(id = pick([...into.keys()])) {
      if (into.delete(id)) await home.players.separate(id);
    },
    backUp: async () => backups.push(await home.backup()),
    restore: async () => backups.length > 0 && home.restore(pick(backups)),
    async move() {
      const all = [await home.backup(), ...backups.slice(0, 1)];
      home = new TestDevice();
      for (const each of random() < 0.5 ? all : all.toReversed()) await home.restore(each);
    },
  };
  async function chore() {
    const name = pick(Object.keys(CHORES));
    count(name);
    await CHORES[name]();
  }

  async function atHome() {
    const own = [...new Set([pick(ids), pick(ids), pick(ids)].map(personOf))];
    const seats = [
      ...own.map((id) => ({ who: home.players.who(id), aid: null })),
      ...pick([[], [guest('Anna')], [computer(2)]]),
    ];
    const turnAbout = seats.length > 1 ? pick([null, 'round', 'disc']) : null;
    let match = matchOf(seats, { seed: ++seeds, turnAbout, games: pick([1, 2]) });
    while (!isOver(match) && random() > 0.003) {
      match = onward(match);
      const seat = match.turn;
      match = slid(marked(match, seat, { contest: FREE }), aSlide);
      const fate = random();
      if (counts(match, seat)) {
        note(match);
        // A reload on its card files it again.
        for (const _ of fate < 0.3 ? [1, 2] : [1]) await home.file(match);
      } else if (fate < 0.005) [match] = [restarted(match), count('restart')];
      else if (fate < 0.03) await chore();
      else if (fate < 0.05)
        match = referee.restore('sjoelbak', JSON.parse(JSON.stringify(saveOf(match, seat)))).save
          .options.match;
    }
  }

  /** This device is a guest. It drops out, may play on unheard, and finds that a computer has had its seat. */
  async function asGuest() {
    const network = new Network(SJOELEN, 2);
    const [host, own] = network.rooms;
    const who = home.players.who(personOf(pick(ids)));
    await network.start({ ...QUICK, turnAbout: null, seed: ++seeds }, [0, 1]);
    const seen = ({ progress: { match }, seats }) => ({
      ...match,
      seats: [match.seats[0], seats[1].level ? computer(2) : { who, aid: null }],
    });
    async function playOn(room, until = () => false) {
      while (room.log.moverAfter(room.log.head) === room.seal.device && !until())
        await move(room, { slide: aSlide(), contest: FREE, coached: false });
    }
    await playOn(host);
    await network.deliverAll();
    const goesOn = random() < 0.6;
    await playOn(own, () => !goesOn && own.log.head.progress.match.playing[1].moves.length > 3);
    const offline = goesOn && seen(own.log.head);
    if (offline) await home.file(offline);
    network.post.length = 0;
    await host.act(host.log.head, { kind: 'seat', seat: 1, level: 2 });
    await playOn(host);
    await network.beat();
    const match = seen(own.log.head);
    expect(match.results).toEqual(host.log.head.progress.match.results);
    await home.file(match);
    count(goesOn ? 'finished offline' : 'dropped');
    const isSame = offline && offline.results[1].score === match.results[1].score;
    note(isSame ? offline : match);
    if (offline && !isSame)
      played.set(`${seeds}:apart`, {
        seed: seeds,
        index: 1,
        who,
        score: offline.results[1].score,
        isApart: true,
      });
  }

  for (let matches = 0; matches < 4; matches++) await (random() < 0.06 ? asGuest() : atHome());
  await chore();

  const whose = (who, idOf) => (who.kind === 'player' ? idOf(who.id) : who.kind);
  const { games } = await readHistory(home.store);
  expect(
    games.map(({ id, who }) => `${id} ${whose(who, (each) => home.players.idOf(each))}`).toSorted(),
    `seed ${seed}`,
  ).toEqual(
    [...played.values()]
      .map((each) => `${each.seed}:${each.index}:${each.score} ${whose(each.who, personOf)}`)
      .toSorted(),
  );
  for (const { seed: own, index, score, seats, isApart } of played.values()) {
    const record = await matchWith(
      home.store,
      games.find(({ id }) => id === `${own}:${index}:${score}`),
    );
    const all = [...played.values()].filter((each) => each.seed === own && !each.isApart);
    const totals = Array.from({ length: seats ?? 0 }, (_, seat) =>
      all.reduce((sum, each) => sum + (each.index % seats === seat ? each.score : 0), 0),
    );
    const places = totals.map((total, seat) => [
      seat,
      total,
      1 + totals.filter((other) => other > total).length,
    ]);
    const stored =
      record &&
      standings(record)
        .map(({ seat, total, place }) => [seat, total, place])
        .toSorted();
    expect(stored, `seed ${seed}`).toEqual(isApart ? undefined : places);
  }
  for (const id of ids) {
    const scores = [...played.values()].flatMap(({ who, score }) =>
      whose(who, personOf) === personOf(id) ? score : [],
    );
    expect(
      (await bestScores(home, 'sjoelbak', id))['quick/free'] ?? -Infinity,
      `seed ${seed}`,
    ).toBe(Math.max(...scores));
  }
}

test('each game is stored once, under whoever played it, with the standings that it had', async () => {
  const seen = {};
  const count = (what) => (seen[what] = (seen[what] ?? 0) + 1);
  for (let seed = 1; seed <= (LONG ? 1000 : 100); seed++) await family(seed, count);
  for (const what of [
    'rename',
    'merge',
    'separate',
    'restore',
    'move',
    'restart',
    'dropped',
    'finished offline',
  ])
    expect(seen[what], what).toBeGreaterThan(3);
}, 600_000);
