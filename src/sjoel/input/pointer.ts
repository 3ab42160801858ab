// Touch, mouse and pen: each is measured for its gesture, and the one in play moves the hand.
import { LENGTH, RADIUS, WIDTH } from '../../../worker/sjoel/board.ts';
import type { Stage } from '../stage.ts';
import { learningWords } from '../learning/words.ts';
import { stretchBand } from './band.ts';
import type { Sample, Point } from './bearing.ts';
import { contend, type Contender } from './contenders.ts';
import { CRAMPED, Gesture, type Reading } from './gesture.ts';
import type { Hand } from './hand.ts';

/** px. Half of a 48 px target, however small the waiting disc is drawn. */
const GRIP = 24;
/** cm. A gate's number stands above the board or behind it, and a tap there is on the gate. */
const NEAR_BOARD = { beside: 6, behind: 80 };
/** ms. The 3D view turns to a new lane, so the second half of a double tap would find another gate. */
const DOUBLE_TAP = 400;

interface Contact extends Contender {
  gesture: Gesture;
  /** The lane when it landed, and the px to a cm there. */
  lane: number;
  scale: number;
  movesLane: boolean;
}

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

/** A mouse that is dragged out of the window has given up. A finger has only run out of glass. */
const hasLeft = ({ pointerType, clientX: x, clientY: y }: PointerEvent): boolean =>
  pointerType === 'mouse' && (x < 0 || y < 0 || x > innerWidth || y > innerHeight);

export function listenToPointer(stage: Stage, hand: Hand, signal: AbortSignal): void {
  const { root, renderer, scoreboard, host } = stage;
  const band = stretchBand(root, signal);
  const contacts = new Map<number, Contact>();
  let inPlay: Contact | null = null;
  let tappedAt = -Infinity;

  const sampleOf = (event: PointerEvent): Sample => ({
    ...renderer.bearing.placeOf(pointOf(event), innerHeight),
    time: event.timeStamp,
  });

  function letGo(): void {
    if (!inPlay) return;
    inPlay = null;
    band();
    hand.pull(null);
  }

  function cancel(): void {
    contacts.clear();
    letGo();
  }

  function drop({ pointerId }: PointerEvent): void {
    if (contacts.get(pointerId) === inPlay) letGo();
    contacts.delete(pointerId);
  }

  function land(event: PointerEvent): void {
    if (host.pause.on || event.button !== 0) return;
    if (event.target instanceof Element && event.target.closest('button, a, label')) return;
    const at = sampleOf(event);
    const { lane } = hand.aim;
    const disc = renderer.waitingDisc(lane);
    const onDisc =
      (disc.anywhere && at.forward >= CRAMPED) ||
      Math.hypot(event.clientX - disc.x, event.clientY - disc.y) <=
        Math.max(GRIP, disc.radius * 1.3);
    const gesture = new Gesture(at, {
      aid: hand.aid,
      onDisc,
      rolls: event.pointerType !== 'mouse',
    });
    const scale = disc.radius / RADIUS;
    contacts.set(event.pointerId, {
      gesture,
      lane,
      scale,
      movesLane: false,
      travel: 0,
      movedAt: at.time,
    });
    root.setPointerCapture(event.pointerId);
  }

  /** Says whether this contact is the one in play, now that it has moved. */
  function leads(contact: Contact, { timeStamp }: PointerEvent): boolean {
    if (contact.gesture.travel > contact.travel) contact.movedAt = timeStamp;
    contact.travel = contact.gesture.travel;
    const outcome = contact === inPlay ? 'ignore' : contend(contact, inPlay);
    if (outcome === 'pinch') cancel();
    if (outcome === 'take over') inPlay = contact;
    return contact === inPlay;
  }

  function followLane(contact: Contact, reading: Reading): void {
    if (reading.kind === 'lane') hand.moveTo(contact.lane + reading.by / contact.scale);
    // What began like a drag across was the start of a slide.
    else if (contact.movesLane) hand.moveTo(contact.lane);
    contact.movesLane = reading.kind === 'lane';
  }

  function move(event: PointerEvent): void {
    const contact = contacts.get(event.pointerId);
    if (!contact) return;
    // Another mouse button has gone down, or ours came up unseen.
    if (event.buttons !== 1) return drop(event);
    const reading = contact.gesture.move(sampleOf(event));
    if (!leads(contact, event)) return;
    followLane(contact, reading);
    const pull = reading.kind === 'pull' ? reading : null;
    const thrust = pull && !hasLeft(event) ? pull.thrust : null;
    hand.pull(thrust);
    band(
      pull ? renderer.bearing.pointOf(pull.from, innerHeight) : undefined,
      pointOf(event),
      thrust !== null,
    );
  }

  function tap(event: PointerEvent): void {
    const spot = hand.aid === 'easy' && renderer.spotAt(pointOf(event));
    if (!spot || event.timeStamp < tappedAt + DOUBLE_TAP) return;
    const beside = Math.abs(spot.y - WIDTH / 2) - WIDTH / 2;
    if (beside > NEAR_BOARD.beside || spot.x < 0 || spot.x > LENGTH + NEAR_BOARD.behind) return;
    tappedAt = event.timeStamp;
    hand.moveTo(spot.y);
  }

  function lift(event: PointerEvent): void {
    const contact = contacts.get(event.pointerId);
    if (!contact) return;
    const reading = contact.gesture.lift(sampleOf(event));
    if (reading.kind === 'tap') tap(event);
    else if (leads(contact, event) && !hasLeft(event)) {
      followLane(contact, reading);
      if (reading.kind === 'stalled') scoreboard.setHint('lesson', learningWords.missed.stalled);
      if (reading.kind === 'slide') {
        hand.release(reading.thrust);
        // Whatever lay on the glass through a whole slide is resting there.
        cancel();
      }
    }
    drop(event);
  }

  function escape(event: KeyboardEvent): void {
    if (contacts.size === 0 || event.key !== 'Escape') return;
    event.preventDefault();
    cancel();
  }

  root.addEventListener('pointerdown', land, { signal });
  root.addEventListener('pointermove', move, { signal });
  root.addEventListener('pointerup', lift, { signal });
  root.addEventListener('pointercancel', drop, { signal });
  root.addEventListener('lostpointercapture', drop, { signal });
  root.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('keydown', escape, { signal, capture: true });
  addEventListener('blur', cancel, { signal });
  addEventListener('resize', cancel, { signal });
  host.pause.addEventListener('change', cancel, { signal });
  signal.addEventListener('abort', cancel);
}
