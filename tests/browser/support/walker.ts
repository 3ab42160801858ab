// A restless player: picks a next step by a seed, takes it, and checks the screen that follows.
import { expect } from 'vitest';
import { pick } from '../../../worker/random.ts';
import links from '../../fixtures/links.json';
import { spotOf } from './finger.ts';
import { Owed } from './owed.ts';
import { goTo, look, reload, skip, use, wayOn } from './screen.ts';

const LINKS = [
  `sjoelbak/${links.sjoel2}`,
  'stone-wall/1.3.easy',
  // Light is two steps from winning, so that games also come to an end.
  'quoridor/1-p-7-e2.d9.e3.c9.e4.b9.e5.a9.e6.a8.e7.a7-end',
];
/** More would go onto a second page of My games. */
const MOST_ENTRIES = 8;
const LONGEST_WAY = 6;

/** Saves are won and lost by these, so they are tried more than the rest. */
const WEIGHTY =
  /^(Play|Continue|Start|Wall of|Beat|Who is|\+ |Skip|Next|Backup|Remove|Another|This)/;

/** Each is the only way to a page or a kind of game. */
const GATEWAYS = new Set([
  'Backup',
  '+ Guest',
  'Wall of the day',
  'Beat this score',
  'New event',
  'Create',
]);

export class Walker {
  steps = [];
  pages = new Set();
  deeds = new Set();
  owed = new Owed();
  #page;
  #finger;
  #random;
  #screen;
  #tried = new Map();
  /** Counts the stays in a game, so that each has moves of its own to try. */
  #games = 0;

  constructor(page, finger, random, screen) {
    this.#page = page;
    this.#finger = finger;
    this.#random = random;
    this.#screen = screen;
  }

  /** What has been tried least is the likeliest, so that a short walk gets everywhere. */
  async step() {
    const choices = this.#choices().map(([key, weight, take]) => ({
      key,
      take,
      odds: weight / (1 + (this.#tried.get(key) ?? 0)) ** 2,
    }));
    let lot = this.#random() * choices.reduce((sum, { odds }) => sum + odds, 0);
    const { key, take } = choices.find(({ odds }) => (lot -= odds) <= 0) ?? choices[0];
    this.#tried.set(key, (this.#tried.get(key) ?? 0) + 1);
    await take();
    // Mostly, but not always, a disc may land and a computer may answer before the next step.
    for (let waits = 0; waits < 3 && this.#isUnderWay() && this.#random() < 0.9; waits++)
      await this.#do('wait', () => skip(this.#page));
  }

  async goHome() {
    for (let taps = 0; this.#screen.kind !== 'title'; taps++) {
      expect(taps, 'the taps to a title card').toBeLessThan(LONGEST_WAY);
      expect(await this.#tap(wayOn(this.#screen)), 'the way on is in reach').toBeTruthy();
    }
  }

  visit(route) {
    return this.#do('open', () => goTo(this.#page, route), route.slice(0, 30));
  }

  #isUnderWay() {
    const { playing, card, route, status, moves } = this.#screen;
    return playing && !card && (route.startsWith('sjoel') ? moves > 0 : /thinking/.test(status));
  }

  /** Each as its key, its weight and the way to take it. */
  #choices() {
    const { route, link, card, kind, playing, controls, entries, pastPages } = this.#screen;
    const page = this.#page;
    const isFull = entries.length >= MOST_ENTRIES;
    const isNew = (name) => name === 'Settings' && !this.pages.has('backup');
    const taps = controls
      // The checks read English.
      .filter(({ name, kind: type }) => type !== 'piece' && name !== 'Language')
      // `Owed` has no model of games on match boards, so their pages are only looked at.
      // Nor has it one of turns, of players, or of rooms.
      .filter(({ name }) =>
        kind.startsWith('programme') || route === 'players'
          ? name === 'Main menu'
          : !['Board', 'Turns', 'Play together', 'Phones', 'Add a player'].includes(name),
      )
      .filter(({ name }) => !(isFull && name === 'Add game'))
      .map((control) => {
        const { name, kind: type } = control;
        const take = () => (control.options ? this.#select(control) : this.#press(control));
        if (type === 'a' || ['Today', 'Ladder', 'Learn', 'Players'].includes(name))
          return [name, 12, take];
        if (GATEWAYS.has(name)) return [name, 100, take];
        return [`${route} ${kind} ${name}`, isNew(name) ? 30 : WEIGHTY.test(name) ? 12 : 1, take];
      });
    const deed = (name, weight, take) => [`${route} ${kind} ${name}`, weight, take];
    const shared = pick(this.#random, LINKS);
    return [
      ...taps,
      deed('reload', 1.5, () => this.#do('reload', () => reload(page))),
      deed('turn', 1, () => this.#turn()),
      kind === 'rotate' && [`upright ${this.steps.length}`, 10, () => this.#turn()],
      // The app may take a second step back by itself, and that must not lead out of it.
      pastPages > 1 && deed('back', 2, () => this.#back()),
      kind !== 'title' && [`home ${this.steps.length}`, playing ? 2 : 1, () => this.goHome()],
      !link && [shared, kind === 'title' ? 6 : 0.5, () => this.visit(shared)],
      kind === 'title' && ['history', 6, () => this.visit('history')],
      playing && !card && [`move ${route} ${this.#games}`, 30, () => this.#move()],
      !card && this.owed.hasMovesToLose && ['restart', 15, () => this.#restart()],
      card === 'New event' && deed('create', 150, () => this.#create()),
      route === 'my-games' && !card && !isFull && deed('enter', 150, () => this.#enter()),
    ].filter(Boolean);
  }

  async #do(act, work, detail = '') {
    const before = this.#screen;
    this.steps.push(`${before.route} [${before.card || before.status}]: ${act} ${detail}`);
    this.deeds.add(act);
    const after = (this.#screen = await work());
    this.pages.add(after.route);
    if (after.playing && !before.playing) this.#games++;
    expect(after.cards.join(), 'the open cards').not.toContain('Something went wrong');
    if (after.kind !== 'title') expect(wayOn(after), 'a way on').toBeDefined();
    this.owed.follow(before, act, after);
  }

  /** Gives where it tapped, or null if the control is covered. */
  async #tap(control) {
    const spot = await spotOf(this.#page, control);
    const tap = () => this.#finger.tap(spot).then(() => look(this.#page));
    if (spot) await this.#do(control.name, tap, '(tap)');
    return spot;
  }

  /** The second tap comes when the first has had its effect, and falls on whatever is there then. */
  async #press(control) {
    const page = this.#page;
    const isStepper = await page.evaluate(
      (index) => !!window.reach[index].closest('[data-repeats]'),
      control.index,
    );
    const spot = await this.#tap(control);
    if (!spot || this.#random() < 0.6 || isStepper) return;
    const after = 150 + Math.round(150 * this.#random());
    // The system's own list would open, which no touch of ours can close.
    if (
      await page.evaluate(({ x, y }) => !!document.elementFromPoint(x, y)?.closest('select'), spot)
    )
      return;
    const again = async () => {
      expect(await this.#finger.tap(spot, after), 'pressed by a second tap').toEqual([]);
      return look(page);
    };
    await this.#do('tap again', again, `after ${after} ms`);
  }

  async #create() {
    await this.#page.getByLabel('Name', { exact: true }).fill(`Evening ${this.steps.length}`);
    await this.#tap(this.#screen.controls.find(({ name }) => name === 'Create'));
  }

  async #restart() {
    for (const wanted of ['Pause', 'Start again'])
      await this.#tap(this.#screen.controls.find(({ name }) => name === wanted));
  }

  #select({ name, options }) {
    const option = pick(this.#random, options);
    return this.#do('choose', () => use(this.#page, name, option), `${name}: ${option}`);
  }

  #back() {
    return this.#do('back', async () => {
      await this.#page.evaluate(() => history.back());
      return look(this.#page);
    });
  }

  #turn() {
    const page = this.#page;
    const { width, height } = page.viewportSize();
    return this.#do('turn', async () => {
      await page.setViewportSize({ width: height, height: width });
      // An observer reports after the page has heard of its new shape.
      await page.evaluate(
        () => new Promise((done) => new ResizeObserver(() => done()).observe(document.body)),
      );
      return look(page);
    });
  }

  async #move() {
    const { route, controls } = this.#screen;
    if (route.startsWith('sjoel')) {
      const [length, aside] = [0.7 + 0.3 * this.#random(), 10 * this.#random() - 5];
      const [from, to] =
        route === 'sjoelbak'
          ? [
              { x: 500, y: 200 },
              { x: 500 - 220 * length, y: 200 + aside },
            ]
          : [
              { x: 400, y: 180 },
              { x: 400 + aside, y: 180 + 130 * length },
            ];
      return this.#do('slide', () => this.#finger.pull(from, to).then(() => look(this.#page)));
    }
    const pieces = controls.filter(({ kind }) => kind === 'piece');
    if (pieces.length === 0) return;
    // The first square is the one furthest up the board.
    const piece =
      route === 'quoridor' && this.#random() < 0.8 ? pieces[0] : pick(this.#random, pieces);
    // A stone is laid by its second tap.
    if ((await this.#tap(piece)) && route === 'stone-wall') await this.#tap(piece);
  }

  async #enter() {
    const page = this.#page;
    const count = String(Math.floor(9 * this.#random()));
    const type = async () => {
      await use(page, 'Four counts');
      await page.getByLabel('Discs in the 4').fill(count);
      return look(page);
    };
    await this.#do('type', type, count);
    await this.#press(this.#screen.controls.find(({ name }) => name === 'Add game'));
  }
}
