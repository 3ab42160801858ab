// A room's connection to the relay. It promises nothing: those who use it repeat what matters at each beat.
import { signal as signalOf } from '@preact/signals';
import mqtt, { type Client, type Options } from 'mqtt';
import { allowance, LIMITS, REFUSED, type Reason } from '../serve/limits.ts';
import { SILENT_BEATS } from './messages.ts';
import { newKey, type Letter, type Seal } from './seal.ts';
import { steadyInterval } from './steady-interval.ts';

/** `denied` is a broker that will not have this device or its room. */
export type Refusal = Reason | 'denied';

export interface Listener {
  /** Whose letters it wants, if not everyone's. Checking a signature is most of what a letter costs. */
  heeds?(from: string): boolean;
  receive(letter: Letter): void;
  /** Must send something, because its echo shows that the connection lives. */
  beat(): void;
}

/** ms. */
const BEAT = 2000;

/** The longest client identifier that every broker must take. */
const ID_LENGTH = 23;

const isReason = (name: string): name is Reason => name === 'origin' || Object.hasOwn(LIMITS, name);

export class Connection {
  readonly #state = signalOf<'up' | 'down' | Refusal>('down');
  readonly #address: string;
  readonly #seal: Seal;
  /** A broker ends the older connection with this name. So it is a secret, and each window has its own. */
  readonly #id = newKey().replaceAll(/[-_]/g, '').slice(0, ID_LENGTH);
  readonly #maySend = allowance(LIMITS.rate / 2);
  #listener: Listener | undefined;
  #client: Client | undefined;
  #silence = 0;

  constructor(address: string, seal: Seal) {
    this.#address = address;
    this.#seal = seal;
  }

  get isUp(): boolean {
    return this.#state.value === 'up';
  }

  /** Why the relay sent this device away. It then waits for `open`. */
  get refusal(): Refusal | null {
    const state = this.#state.value;
    return state === 'up' || state === 'down' ? null : state;
  }

  get #topic(): string {
    return `sjoelbak/${this.#seal.room}`;
  }

  keepUp(listener: Listener, signal: AbortSignal, beat = BEAT): void {
    if (signal.aborted) return;
    this.#listener = listener;
    const tick = (): void => {
      // A lost network often closes nothing.
      if (!this.refusal && (!this.#client || ++this.#silence > SILENT_BEATS)) this.open();
      if (this.isUp) listener.beat();
    };
    steadyInterval(tick, beat, signal);
    signal.addEventListener('abort', () => this.#drop());
    this.open();
  }

  send(body: object): void {
    if (!this.isUp || !this.#maySend(Date.now())) return;
    const sealed = this.#seal.close(body);
    // Far past its limit, a broker hangs up without saying why.
    if (sealed.length > LIMITS.size) this.#drop('size');
    else this.#client?.publish(this.#topic, sealed);
  }

  #drop(refusal: Refusal | null = null): void {
    const client = this.#client;
    [this.#client, this.#silence] = [undefined, 0];
    client?.end(true);
    this.#state.value = refusal ?? 'down';
  }

  open(): void {
    this.#drop();
    const lost = (refusal: Refusal | null = null): void => {
      if (client === this.#client) this.#drop(refusal);
    };
    const options: Options = {
      clientId: this.#id,
      // A broker can keep each device to the topic of its name.
      username: this.#seal.room,
      reconnectPeriod: 0,
      // The other kind is a worker from a blob, which the page's policy forbids.
      timerVariant: 'native',
      createWebsocket(url, protocols) {
        const socket = new WebSocket(url, protocols);
        socket.addEventListener('close', ({ code, reason }) =>
          lost(code === REFUSED && isReason(reason) ? reason : null),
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
        this.#state.value = 'up';
        this.#listener?.beat();
      }),
    );
    client.on('message', (_, sealed) => {
      this.#silence = 0;
      const heeds = (from: string): boolean => this.#listener?.heeds?.(from) ?? true;
      const letter = sealed.length <= LIMITS.size && this.#seal.open(sealed, heeds);
      if (letter) this.#listener?.receive(letter);
    });
  }
}
