// Touch, mouse and pen: each is measured for its gesture, and the one in play moves the hand.
import { LENGTH, RADIUS, START_X, WIDTH } from '../../../worker/sjoel/board.ts';
import { clamp } from '../../shell/ui/dom.ts';
import type { Stage } from '../stage.ts';
import { learningWords } from '../learning/words.ts';
import { laneTouched } from './aim.ts';
import { stretchBand } from './band.ts';
import type { Sample, Point } from './bearing.ts';
import { contend, type Contender } from './contenders.ts';
import { Gesture, type Reading } from './gesture.ts';
import type { Hand } from './hand.ts';

/** px. Half of a 48 px target, however small the waiting disc is drawn. */
const GRIP = 24;
/** cm. A gate's number stands above the board or behind it, and a tap there is on the gate. */
const NEAR_BOARD = { beside: 6, behind: 80 };
/** ms. The 3D view turns to a new lane, so the second half of a double tap would find another gate. */
const DOUBLE_TAP = 400;
/** ms. A finger that lands this shortly before another lets go is beginning the next stroke. */
const NEXT_STROKE = 150;

interface Contact extends Contender {
  gesture: Gesture;
  landedAt: number;
  /** Where on the start line it landed, if it did. */
  onLine: number | null;
  /** The hand and its lane when it landed, and the px to a cm there. */
  hand: Hand | null;
  lane: number;
  scale: number;
  movesLane: boolean;
}

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

/** A mouse that is dragged out of the window has given up. A finger has only run out of glass. */
const hasLeft = ({ pointerType, clientX: x, clientY: y }: PointerEvent): boolean =>
  pointerType === 'mouse' && (x < 0 || y < 0 || x > innerWidth || y > innerHeight);

/** It lasts a whole match, so that a stroke that begins as the turn passes is not lost. */
export function listenToPointer(
  stage: Stage,
  handNow: () => Hand | null,
  signal: AbortSignal,
): void {
  const { root, renderer, scoreboard, host } = stage;
  const band = stretchBand(root, signal);
  const contacts = new Map<number, Contact>();
  let inPlay: Contact | null = null;
  let tappedAt = -Infinity;

  const sampleOf = (event: PointerEvent): Sample => ({
    ...renderer.bearing.placeOf(pointOf(event), innerHeight),
    time: event.timeStamp,
  });

  function slantOf(y: number): number {
    const [near, far] = [START_X, LENGTH].map((x) =>
      renderer.bearing.placeOf(renderer.onScreen({ x, y }), innerHeight),
    );
    return Math.atan2(far.right - near.right, far.forward - near.forward);
  }

  function letGo(): void {
    if (!inPlay) return;
    inPlay = null;
    band();
    handNow()?.pull(null);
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
    const hand = handNow();
    const lane = hand?.aim.lane ?? WIDTH / 2;
    const disc = renderer.waitingDisc(lane);
    const scale = disc.radius / RADIUS;
    const isAt = ({ x, y }: Point): boolean =>
      Math.hypot(event.clientX - x, event.clientY - y) <= Math.max(GRIP, disc.radius * 1.3);
    const spot = renderer.spotAt(pointOf(event));
    const isOnLine = spot && isAt(renderer.onScreen({ x: START_X, y: clamp(spot.y, 0, WIDTH) }));
    const gesture = new Gesture(at, {
      get aid() {
        return handNow()?.aid ?? 'free';
      },
      onDisc: isAt(disc),
      slant: isOnLine && hand ? slantOf(laneTouched(spot.y, lane, scale, hand.board)) : 0,
      rolls: event.pointerType !== 'mouse',
    });
    contacts.set(event.pointerId, {
      gesture,
      landedAt: at.time,
      onLine: isOnLine ? spot.y : null,
      hand,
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
    const { hand } = contact;
    if (!hand || hand !== handNow()) return;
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
    handNow()?.pull(thrust);
    band(
      pull && handNow() ? renderer.bearing.pointOf(pull.from, innerHeight) : undefined,
      pointOf(event),
      thrust !== null,
    );
  }

  function takeLane({ onLine, scale }: Contact, hand: Hand): void {
    if (onLine !== null) hand.touch(onLine, scale);
  }

  function tap(contact: Contact, hand: Hand, event: PointerEvent): void {
    const spot = hand.aid === 'easy' && renderer.spotAt(pointOf(event));
    const isGate =
      spot &&
      Math.abs(spot.y - WIDTH / 2) - WIDTH / 2 <= NEAR_BOARD.beside &&
      spot.x >= 0 &&
      spot.x <= LENGTH + NEAR_BOARD.behind;
    if ((!isGate && contact.onLine === null) || event.timeStamp < tappedAt + DOUBLE_TAP) return;
    tappedAt = event.timeStamp;
    if (isGate) hand.moveTo(spot.y);
    else takeLane(contact, hand);
  }

  function lift(event: PointerEvent): void {
    const [contact, hand] = [contacts.get(event.pointerId), handNow()];
    if (!contact || !hand) return drop(event);
    const reading = contact.gesture.lift(sampleOf(event));
    if (reading.kind === 'tap') tap(contact, hand, event);
    else if (leads(contact, event) && !hasLeft(event)) {
      followLane(contact, reading);
      if (reading.kind === 'stalled') scoreboard.setHint('lesson', learningWords.missed.stalled);
      if (reading.kind === 'slide') {
        if (reading.isPush) takeLane(contact, hand);
        hand.release(reading.thrust);
        // Whatever lay on the glass through a whole stroke is resting there.
        for (const [id, { landedAt }] of contacts)
          if (landedAt < event.timeStamp - NEXT_STROKE && id !== event.pointerId)
            contacts.delete(id);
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
