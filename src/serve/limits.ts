// What the relay allows. The page keeps within it, and has words for each refusal.

export const LIMITS = {
  /** Bytes in a message. */
  size: 64 * 1024,
  /** Messages a second from one device, after a burst of five seconds' worth. */
  rate: 40,
  rooms: 2000,
  /** In one room: a phone at each of an event's 100 boards, its organiser, and some to spare. */
  devices: 128,
  /** ms from when a room opens. One that is empty is gone at once. */
  lifetime: 12 * 60 * 60 * 1000,
};

export type Limit = keyof typeof LIMITS;

/** A limit that is passed, or a page from another site. */
export type Reason = Limit | 'origin';

/** The WebSocket's close code for a refusal, which comes with its `Reason`. */
export const REFUSED = 4000;

/** Gives a function that says whether one more message is within the rate. `now` is in ms. */
export function allowance(rate: number): (now: number) => boolean {
  const burst = 5 * rate;
  let [left, last] = [burst, -Infinity];
  return (now) => {
    left = Math.min(left + (Math.max(now - last, 0) * rate) / 1000, burst);
    last = now;
    return left >= 1 && left-- > 0;
  };
}
