// Devices in one room, on a network that the test works by hand.
import { loadRules, referee } from '../../../worker/referee.ts';
import { quoridorRulebook } from '../../../src/quoridor/together/rulebook.ts';
import { sjoelRulebook } from '../../../src/sjoel/together/rulebook.ts';
import { Room } from '../../../src/together/room.ts';
import { newInvitation, newKey, Seal } from '../../../src/together/seal.ts';

async function rulesOf(game) {
  await loadRules(game);
  return {
    play: async (state, move) => referee.play(game, state, move),
    replay: async (options, moves) => referee.replay(game, options, moves),
  };
}

export const QUORIDOR = await quoridorRulebook(await rulesOf('quoridor'));
export const SJOELEN = await sjoelRulebook(await rulesOf('sjoelbak'));
export const QUICK = {
  rules: 'quick',
  board: null,
  tours: false,
  turnAbout: 'disc',
  games: 1,
  realHand: false,
  seed: 1,
};

export class Network {
  /** Letters on their way, each to one device. */
  post = [];
  devices = [];

  /** Keys by number make the hashes, and so the whole run, the same each time. */
  constructor(rules, count, keyOf = newKey, secret) {
    const keys = Array.from({ length: count }, (_, at) => keyOf(at));
    const invitation = newInvitation(keys[0]).replace(/^[^.]+/, (own) => secret ?? own);
    this.seals = keys.map((key) => new Seal(invitation, key));
    for (const seal of this.seals) this.add(rules, seal);
  }

  /** Another device, or another window of one that is there. */
  add(rules, seal) {
    const device = { memory: null };
    device.restart = async () => {
      device.room = new Room(rules, {
        seal,
        keep: async (memory) => (device.memory = structuredClone(memory)),
        send: (body) => {
          const letter = { from: seal.device, body: JSON.parse(JSON.stringify(body)) };
          for (const to of this.devices) if (to !== device) this.post.push({ to, letter });
        },
      });
      if (device.memory) await device.room.recall(device.memory);
    };
    device.restart();
    this.devices.push(device);
    return device;
  }

  get rooms() {
    return this.devices.map(({ room }) => room);
  }

  async deliverAll() {
    for (let count = 0; this.post.length > 0; count++) {
      if (count > 5000) throw new Error('The devices never stop talking.');
      const { to, letter } = this.post.shift();
      await to.room.receive(letter);
    }
  }

  async beat() {
    for (const room of this.rooms) room.beat();
    await this.deliverAll();
  }

  /** `sitters` has the device of each seat. */
  start(terms, sitters) {
    const seats = sitters.map((at, seat) => ({
      name: `P${seat}`,
      device: this.seals[at].device,
      level: null,
    }));
    return this.rooms[0].act(null, { kind: 'start', terms, seats });
  }
}

export const move = (room, made) => room.act(room.log.head, { kind: 'move', move: made });
export const movesIn = ({ log }) =>
  log.steps.flatMap(({ deed }) => (deed.kind === 'move' ? [deed.move] : []));
export const told = (lane, power = 0.76) => ({
  slide: { lane, angle: 0, power },
  contest: null,
  coached: false,
});
