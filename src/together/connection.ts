// A room's connection to the relay. It promises nothing: those who use it repeat what matters at each beat.
import mqtt, { type Client, type Options } from 'mqtt';
import { allowance, LIMITS, REFUSED, type Limit } from '../serve/limits.ts';
import { SILENT_BEATS } from './messages.ts';
import type { Letter, Seal } from './seal.ts';

/** `denied` is a broker that will not have this device or its room. */
export type Refusal = Limit | 'denied';

export interface Listener {
  receive(letter: Letter): void;
  /** Must send something, because its echo shows that the connection lives. */
  beat(): void;
}

/** ms. */
const BEAT = 2000;

const isLimit = (name: string): name is Limit => Object.hasOwn(LIMITS, name);

/** Fires `change` when it comes or goes. */
export class Connection extends EventTarget {
  isUp = false;
  /** Why the relay sent this device away. It then waits for `open`. */
  refusal: Refusal | null = null;
  readonly #address: string;
  readonly #seal: Seal;
  readonly #maySend = allowance(LIMITS.rate / 2);
  #listener: Listener | undefined;
  #client: Client | undefined;
  #silence = 0;

  constructor(address: string, seal: Seal) {
    super();
    this.#address = address;
    this.#seal = seal;
  }

  get #topic(): string {
    return `sjoelbak/${this.#seal.room}`;
  }

  keepUp(listener: Listener, signal: AbortSignal, beat = BEAT): void {
    if (signal.aborted) return;
    this.#listener = listener;
    const beating = setInterval(() => {
      // A lost network often closes nothing.
      if (!this.refusal && (!this.#client || ++this.#silence > SILENT_BEATS)) this.open();
      if (this.isUp) listener.beat();
    }, beat);
    signal.addEventListener('abort', () => {
      clearInterval(beating);
      this.#drop();
    });
    this.open();
  }

  send(body: object): void {
    if (this.isUp && this.#maySend(Date.now()))
      this.#client?.publish(this.#topic, this.#seal.close(body));
  }

  #drop(refusal: Refusal | null = null): void {
    const client = this.#client;
    [this.#client, this.isUp, this.refusal, this.#silence] = [undefined, false, refusal, 0];
    client?.end(true);
    this.dispatchEvent(new Event('change'));
  }

  open(): void {
    this.#drop();
    const lost = (refusal: Refusal | null = null): void => {
      if (client === this.#client) this.#drop(refusal);
    };
    const options: Options = {
      // A broker can keep each device to the topic of its name.
      username: this.#seal.room,
      reconnectPeriod: 0,
      // The other kind is a worker from a blob, which the page's policy forbids.
      timerVariant: 'native',
      createWebsocket(url, protocols) {
        const socket = new WebSocket(url, protocols);
        socket.addEventListener('close', ({ code, reason }) =>
          lost(code === REFUSED && isLimit(reason) ? reason : null),
        );
        return socket;
      },
    };
    const client = (this.#client = mqtt.connect(this.#address, options));
    // Only a broker's own refusal has a number for its code.
    client.on('error', (error) => lost(typeof error.code === 'number' ? 'denied' : null));
    client.on('connect', () =>
      client.subscribe(this.#topic, (error, _, answer) => {
        if (error || client !== this.#client) return lost(answer ? 'denied' : null);
        this.isUp = true;
        this.dispatchEvent(new Event('change'));
        this.#listener?.beat();
      }),
    );
    client.on('message', (_, sealed) => {
      this.#silence = 0;
      const letter = sealed.length <= LIMITS.size && this.#seal.open(sealed);
      if (letter) this.#listener?.receive(letter);
    });
  }
}
