// An organiser and phones as the app puts them together, on disks and a network that a test works by hand.
import { EventStore } from '../../../../src/score-sheet/event-store.ts';
import { EMPTY_OUTBOX, Outbox } from '../../../../src/score-sheet/phones/memory.ts';
import { ScoreInbox } from '../../../../src/score-sheet/phones/score-inbox.ts';
import { Scorer } from '../../../../src/score-sheet/phones/scorer.ts';
import { Steps } from '../../../../src/score-sheet/undo.ts';
import { Store } from '../../../../src/shell/storage/store.ts';
import { part as roomPart } from '../../../../src/together/rooms.part.ts';
import { Rooms } from '../../../../src/together/rooms.ts';
import { clerk } from '../../../../worker/score-sheet/clerk.ts';
import { Disk } from '../../shell/storage/disk.ts';
import { Device, PLAN } from '../../../worker/score-sheet/support.ts';

export const { key: KEY } = await new Device().play({}, {});

const parcelOf = (kept) => ({ key: KEY, stamp: 0, kept });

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
      key === KEY ? [[key, value]] : roomPart.read(key, value).entries,
    );
    return JSON.parse(JSON.stringify(entries));
  }

  /** As the backup's page does it, after which the player goes back to the page that was open. */
  async restore(backup) {
    const changes = backup.map(([key, value]) => [
      key,
      key === KEY
        ? (own) => (own ? clerk.merge(own, value) : value)
        : roomPart.merge(roomPart.read(key, value).entries[0][1]),
    ]);
    await this.#reload().changeAll(changes);
    return this.start();
  }
}

class Organiser extends Machine {
  steps = new Steps();

  async open(store, rooms) {
    const { hall, steps } = this;
    const workOut = (change, stored) => clerk.change(stored, change, ++hall.now);
    const events = new EventStore({ store, steps, workOut, show: async () => {} });
    await events.load();
    const isHost = (await rooms.withPurpose(KEY)).some(({ key }) => key === hall.room.key);
    const inbox = new ScoreInbox({
      key: KEY,
      events,
      forPhone: async (kept, question) => clerk.forPhone(parcelOf(kept), question),
      send: this.sender(store, 'host', hall.phones),
    });
    return { events, inbox, receive: (letter) => isHost && inbox.receive(letter) };
  }

  /** What is on its screen. */
  view = () => this.viewOf(this.page.events.stored[KEY]);
  storedView = () => this.viewOf(this.disk.stored.get(KEY));
  viewOf = (kept) => clerk.event(parcelOf(kept), { stretch: 0 });
  edit = (edit, label = '') => this.page.events.change({ kind: 'edit', key: KEY, edit }, label);
  step = (direction) => this.page.events.step(direction, KEY);
  beat = () => this.page.inbox.beat();

  type(row, number, text, was) {
    const cell = { player: row.name, round: 'main', number, id: row.id };
    return this.edit({ kind: 'score', cell, text: String(text), was }, String(text));
  }

  amend({ name, class: group, from, until, finalist }, more) {
    const entrant = { name, class: group, from, until, finalist, ...more };
    return this.edit({ kind: 'amend', name, entrant });
  }

  replan(more) {
    const { final: _, ...plan } = this.view().plan;
    return this.edit({ kind: 'plan', plan: { ...plan, ...more } });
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
    (this.page.sheet?.games ?? []).map(({ cell, score }) => ({
      cell,
      ...this.page.shownAt(cell, score),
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

  /** Each player is in a class of their own, which tells who they are whatever they are called. */
  async open(names, boards, games) {
    const [first] = this.organisers;
    const device = await new Device().play({ ...PLAN, boards, games }, {});
    const players = names.map((name) => ({ name, class: name }));
    await device.edit({ kind: 'enter', from: 1, players });
    first.disk.stored.set(KEY, device.stored[KEY]);
    this.room = await new Rooms(new Store(first.disk.connect(), () => {})).open(KEY);
    await first.start();
    for (let board = 1; board <= boards; board++)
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
