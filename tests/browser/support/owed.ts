// What the app owes a player: the games and entries that must still be there, going by the screen.
import { expect } from 'vitest';

const REPLACE = 'Replace your saved game?';
const RESTART = 'Start again?';
/** The daily game is on its own tile, which `#start` follows. */
const CONTINUE = {
  solo: 'Continue',
  match: 'Continue the match',
  daily: null,
  link: 'Continue the shared game',
};

const gameOf = ({ route }) => (route === 'sjoelen-3d' ? 'sjoelbak' : route);
const shows = ({ cards }, pattern) => cards.some((card) => pattern.test(card));

/** A match with games to come, and a lost wall that an undo can save, are not over. */
const isOver = (screen) =>
  shows(screen, /^card final\|.*(Play again|Rematch)/) ||
  shows(screen, /^card wall-end\|(?!.*\|Undo)/) ||
  /wins?\.|A draw/.test(screen.status);

function slotOnMatchCard({ format, company }) {
  if (format.startsWith('Practice')) return 'practice';
  return /\d games/.test(format) || company.includes(', ') ? 'match' : 'solo';
}

export class Owed {
  /** Each kind of game in which a move was made, as `game slot`. */
  begun = new Set();
  /** How often each promise was put to the test. */
  tested = { asked: 0, resumed: 0, entered: 0, finished: 0, restarted: 0 };
  /** By `game slot`: the status line that it was left at, and whether it has moves to lose. */
  #saves = new Map();
  /** The game in play. It `owns` its slot from its first move. */
  #play = null;
  #askedFor = null;
  #lostWall = null;
  #entries = [];

  get hasMovesToLose() {
    return Boolean(this.#play?.owns && this.#play.begun);
  }

  /** Takes in one step, and checks its outcome. `act` is a control's name, or a deed in lower case. */
  follow(before, act, after) {
    // An event's page has its own ways to change games, and club-night.test.ts follows those.
    if (after.route === 'my-games') this.#followMyGames(before, act, after);
    this.#followStart(before, act, after);
    if (after.kind === 'title' || !after.playing) this.#play = null;
    else this.#followPlay(before, act, after);
    if (after.kind === 'title') this.#checkTitle(after);
  }

  #slotsOf(screen) {
    return Object.keys(CONTINUE).filter((slot) => this.#saves.has(`${gameOf(screen)} ${slot}`));
  }

  #enter(screen, slot, owns, begun = slot === 'match') {
    this.#play = { key: `${gameOf(screen)} ${slot}`, slot, owns, begun, status: screen.status };
  }

  /** The slot that this step wants for a new game, if it does. */
  #wanted(before, act, after) {
    if (act === 'Start') return before.card === 'Who is playing' ? slotOnMatchCard(before) : 'solo';
    if (act === 'Play again' || act === 'Rematch')
      return after.route === 'quoridor' ? 'solo' : this.#play.slot;
    return {
      Play: 'solo',
      'Another wall': 'solo',
      'Wall of the day': 'daily',
      'Beat this score': 'link',
    }[act];
  }

  #followStart(before, act, after) {
    const arrived = act === 'reload' || after.link !== before.link || after.route !== before.route;
    const byLink = arrived && after.link !== '';
    // A link to sjoelen is only watched, until Beat this score.
    if (byLink) this.#play = null;
    if (act === 'Another wall' && this.#play.owns) this.#lostWall = this.#play.key;
    // A lost wall goes only once the next has begun, so Keep it keeps both.
    if (this.#lostWall && after.card !== REPLACE) {
      if (['Another wall', 'Start a new game'].includes(act)) this.#saves.delete(this.#lostWall);
      this.#lostWall = null;
    }
    // Nor does an analysis or a puzzle take a slot.
    if (['analysis', 'puzzles'].includes(after.link)) return;
    const slot = byLink && gameOf(after) !== 'sjoelbak' ? 'link' : this.#wanted(before, act, after);
    if (slot) this.#start(slot, after);
    else if (act === 'Start a new game') this.#enter(after, this.#askedFor, false);
    else if (act.startsWith('Continue')) this.#resume(act, after);
    else if (act === 'Start again' && before.card !== RESTART) this.#askedToRestart(after);
    else if (/^(Start again|This pile again|Next game|Next: .*)$/.test(act))
      this.#enter(after, this.#play.slot, true);
  }

  #start(slot, after) {
    const saved = this.#saves.get(`${gameOf(after)} ${slot}`);
    // A walk takes one day, and whoever asks for that day's puzzle again gets the one that they began.
    if (saved && slot === 'daily') {
      expect(after.status, 'the daily game, as it was left').toBe(saved.status);
      return this.#enter(after, slot, true, saved.begun);
    }
    const isBegun = saved?.begun ?? false;
    expect(after.card === REPLACE, `a question, if a begun ${slot} game is saved`).toBe(isBegun);
    if (!isBegun) return this.#enter(after, slot, false);
    expect(after.focus, 'the default answer').toBe('Keep it');
    // Only a game that is over can lie behind this question.
    if (this.#play) this.#play.owns = false;
    this.#askedFor = slot;
    this.tested.asked++;
  }

  #askedToRestart(after) {
    const { slot, owns, begun } = this.#play;
    if (owns && begun) {
      expect(after.card, 'a question before starting again').toBe(RESTART);
      this.tested.restarted++;
    }
    if (after.card !== RESTART) this.#enter(after, slot, false);
  }

  #resume(act, after) {
    const slots = this.#slotsOf(after);
    const slot = act === 'Continue' ? slots[0] : slots.find((each) => CONTINUE[each] === act);
    const { status, begun, isMoving } = this.#saves.get(`${gameOf(after)} ${slot}`);
    // A disc that was moving counts all the same, and what it scores had not been shown.
    const shown = (line) => (isMoving && slot !== 'solo' ? line.replace(/Score \d+/, '') : line);
    expect(shown(after.status), `the ${slot} game, as it was left`).toBe(shown(status));
    this.#enter(after, slot, true, begun);
    this.tested.resumed++;
  }

  #followPlay(before, act, after) {
    const play = this.#play;
    if (!play || play.slot === 'practice') return;
    const isQuoridor = after.route === 'quoridor';
    // Quoridor's computer moves only while time passes, and its move alone takes no slot.
    const moved = after.moves > before.moves && !(isQuoridor && act === 'wait');
    play.owns ||= moved || after.controls.some(({ name }) => name === 'Skip');
    play.owns ||= !isQuoridor && after.status.startsWith('Computer');
    if (isQuoridor) play.begun = /stepped|placed/.test(after.status);
    else play.begun ||= after.status !== play.status;
    if (!play.owns) return;
    if (moved) this.begun.add(play.key);
    if (isOver(after)) this.tested.finished += this.#saves.delete(play.key);
    else
      this.#saves.set(play.key, {
        status: after.status,
        isMoving: after.isMoving,
        begun: play.begun,
      });
  }

  #checkTitle(screen) {
    const offered = screen.controls.map(({ name }) => name).filter((n) => n.startsWith('Continue'));
    const slots = this.#slotsOf(screen);
    expect(offered, `the saved games (${slots})`).toEqual(
      slots.flatMap((slot, place) => (place === 0 ? 'Continue' : (CONTINUE[slot] ?? []))),
    );
  }

  #followMyGames(before, act, { entries, alert }) {
    const left = [...entries];
    const gone = this.#entries.filter(
      (entry) => !left.includes(entry) || !left.splice(left.indexOf(entry), 1),
    );
    const removed = act === 'Remove' && before.card === 'Remove this game?';
    const added = act === 'Add game' && alert === '';
    const mayGo = removed || act === 'Save correction' ? 1 : 0;
    expect(gone.slice(mayGo), 'entries that went without a question').toEqual([]);
    expect(entries, 'the entries').toHaveLength(this.#entries.length + added - removed);
    this.#entries = entries;
    this.tested.entered += added;
  }
}
