// An organiser and phones as the app puts them together, on disks and a network that a test works by hand.
import { signal } from '@preact/signals';
import { EventStore } from '../../../../src/score-sheet/event-store.ts';
import { EMPTY_OUTBOX, Outbox } from '../../../../src/score-sheet/phones/memory.ts';
import { ScoreInbox } from '../../../../src/score-sheet/phones/score-inbox.ts';
import { Scorer } from '../../../../src/score-sheet/phones/scorer.ts';
import { Store } from '../../../../src/shell/storage/store.ts';
import { part as roomPart } from '../../../../src/together/rooms.part.ts';
import { Rooms } from '../../../../src/together/rooms.ts';
import { makeChange } from '../../../../worker/score-sheet/changes.ts';
import { mergedKept } from '../../../../worker/score-sheet/kept.ts';
import { Sheet } from '../../../../worker/score-sheet/sheet.ts';
import { Disk } from '../../shell/storage/disk.ts';
import { Device } from '../../../worker/score-sheet/support.ts';

export const { key: KEY } = new Device().create();

const isRoom = (key) => key.startsWith('room:');

class Machine {
  disk = new Disk();
  /** Null until a page has opened. */
  page = null;
  isOwing = false;

  constructor(hall) {
    this.hall = hall;
  }

  /** The page before it gets no further. */
  #reload() {
    const store = new Store(this.disk.connect(), ({ isOwing }) => (this.isOwing = isOwing));
    [this.store, this.page, this.isOwing] = [store, null, false];
    return store;
  }

  /** Storage that cannot be read leaves no page. */
  async start() {
    const store = this.#reload();
    const page = await this.open(store, new Rooms(store)).catch(() => null);
    if (store === this.store) this.page = page;
    return this;
  }

  sender(store, from, to) {
    return (body) => {
      const letter = { from, body: JSON.parse(JSON.stringify(body)) };
      if (store === this.store) for (const each of to) this.hall.post.push({ to: each, letter });
    };
  }

  backup() {
    const entries = [...this.disk.stored].flatMap(([key, value]) =>
      isRoom(key) ? roomPart.read(key, value).entries : [[key, value]],
    );
    return JSON.parse(JSON.stringify(entries));
  }

  /** As the backup's page does it, after which the player goes back to the page that was open. */
  async restore(backup) {
    const changes = backup.map(([key, value]) => [
      key,
      isRoom(key)
        ? roomPart.merge(roomPart.read(key, value).entries[0][1])
        : (own) => (own ? mergedKept(key, own, value) : value),
    ]);
    await this.#reload().changeAll(changes);
    return this.start();
  }
}

class Organiser extends Machine {
  steps = signal([]);

  async open(store, rooms) {
    const { hall, steps } = this;
    const workOut = async (change, stored) => makeChange(stored, change, ++hall.now);
    const events = new EventStore({ store, steps, workOut });
    await events.load();
    const isHost = (await rooms.withPurpose(KEY)).some(({ key }) => key === hall.room.key);
    const inbox = new ScoreInbox({
      key: KEY,
      events,
      send: this.sender(store, 'host', hall.phones),
    });
    return { events, inbox, receive: (letter) => isHost && inbox.receive(letter) };
  }

  /** What is on its screen. */
  view = () => new Sheet(this.page.events.stored.value).event(KEY);
  storedView = () => new Sheet(Object.fromEntries(this.disk.stored)).event(KEY);
  editClub = (edit) => this.page.events.change({ kind: 'club', edit }, '');
  edit = (edit, label = '') => this.page.events.change({ kind: 'edit', key: KEY, edit }, label);
  step = (direction) => this.page.events.step(direction);
  beat = () => this.page.inbox.beat();

  type({ name, id }, number, text, was, round = 'main') {
    const cell = { player: name, round, number, id };
    return this.edit({ kind: 'score', cell, text: String(text), was }, String(text));
  }

  amend = ({ id }, more) => this.edit({ kind: 'amend', entrants: [{ id, ...more }] });
  rename = ({ member }, name) => this.editClub({ kind: 'member', id: member, name });

  /** `games` are the main stage's. */
  replan({ games, ...more }) {
    const { plan } = this.view();
    const stages = plan.stages.with(0, { ...plan.stages[0], games: games ?? plan.stages[0].games });
    return this.edit({ kind: 'plan', plan: { ...plan, stages, ...more } });
  }

  settle = (clash, into) => this.edit({ kind: 'settle', id: clash.id, into });
}

class Phone extends Machine {
  async open(store, rooms) {
    const kept = await rooms.enter('board', this.hall.room.invitation);
    const memory = rooms.memoryOf(kept, Outbox, EMPTY_OUTBOX);
    const seal = { host: 'host', device: kept.key };
    const send = this.sender(store, kept.key, this.hall.organisers);
    return new Scorer({ seal, send, memory }, await memory.read());
  }

  /** Its list: each game's cell, and what the field there shows. */
  games = () =>
    (this.page.sheet?.games ?? []).map((game) => ({
      ...game,
      ...this.page.shownAt(game.cell, game.score),
    }));

  type = ({ cell, score }, text) => this.page.enter({ cell, text: String(text), was: score });
  beat = () => this.page.beat();
  standAt = (board) => this.page.standAt(board);

  /** By its disk. */
  get waiting() {
    return [...this.disk.stored.values()].flatMap(({ memory }) => memory?.waiting ?? []);
  }
}

export class Hall {
  now = 1000;
  /** Letters on their way, each to one device. */
  post = [];
  /** The first made the event, and the second has only what a backup brings it. */
  organisers = [new Organiser(this), new Organiser(this)];
  phones = [];

  async open(names, plan) {
    const [first] = this.organisers;
    const device = new Device().create(plan);
    device.enter(names);
    first.disk.stored.set(KEY, device.stored[KEY]);
    this.room = await new Rooms(new Store(first.disk.connect(), () => {})).open(KEY);
    await first.start();
    for (let board = 1; board <= plan.boards; board++)
      await (await this.addPhone().start()).standAt(board);
    await this.settle();
    return this;
  }

  addPhone() {
    this.phones.push(new Phone(this));
    return this.phones.at(-1);
  }

  deliver = ({ to, letter }) => to.page?.receive(letter);

  /** Beats, and a network that loses nothing. */
  async settle(phones = this.phones) {
    for (const phone of phones) if (phone.page) await phone.beat();
    while (this.post.length > 0) await this.deliver(this.post.shift());
  }
}
