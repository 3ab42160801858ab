// Only those with a room's invitation can read its messages, and each is signed by the device that sent it.
// A page over plain HTTP has no `crypto.subtle`, hence the libraries.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';

const { encode, decode } = base64urlnopad;

const NONCE = 24;
/** The part of a nonce by which a window knows its own messages when they come back. */
const MARK = 8;

export interface Letter {
  /** A device is known by its public key, which is new for each room. */
  from: string;
  body: unknown;
}

export const newKey = (): string => encode(randomBytes(32));
const deviceOf = (key: string): string => encode(ed25519.getPublicKey(decode(key)));
/** The room's secret, and its host's public key, so that no guest can pass for the host. */
export const newInvitation = (key: string): string => `${encode(randomBytes(16))}.${deviceOf(key)}`;

export const hashOf = (text: string): string => encode(sha256(utf8ToBytes(text)));

const derived = (invitation: string, use: string, length: number): Uint8Array =>
  hkdf(sha256, utf8ToBytes(invitation), undefined, utf8ToBytes(`sjoelbak ${use}`), length);

/** What the relay knows a room by. The invitation cannot be found from it. */
export const roomOf = (invitation: string): string => encode(derived(invitation, 'room', 16));

export class Seal {
  readonly room: string;
  readonly host: string;
  readonly device: string;
  readonly #secret: Uint8Array;
  readonly #key: Uint8Array;
  readonly #mark = randomBytes(MARK);

  /** `key` is this device's private one. */
  constructor(invitation: string, key: string) {
    this.room = roomOf(invitation);
    this.host = invitation.split('.')[1];
    this.device = deviceOf(key);
    this.#secret = derived(invitation, 'secret', 32);
    this.#key = decode(key);
  }

  get isHost(): boolean {
    return this.device === this.host;
  }

  sign(text: string): string {
    return encode(ed25519.sign(utf8ToBytes(`${this.room} ${text}`), this.#key));
  }

  isSigned(text: string, by: string, signature: string): boolean {
    try {
      return ed25519.verify(decode(signature), utf8ToBytes(`${this.room} ${text}`), decode(by));
    } catch {
      return false;
    }
  }

  close(body: object): Uint8Array {
    const text = JSON.stringify(body);
    const plain = utf8ToBytes(`${this.device}\n${this.sign(text)}\n${text}`);
    const nonce = concatBytes(this.#mark, randomBytes(NONCE - MARK));
    return concatBytes(nonce, xchacha20poly1305(this.#secret, nonce).encrypt(plain));
  }

  /** Null for this window's own, for a sender that is not heeded, and for anything that is not sealed and signed as it should be. */
  open(sealed: Uint8Array, heeds: (from: string) => boolean = () => true): Letter | null {
    if (this.#mark.every((byte, at) => byte === sealed[at])) return null;
    try {
      const cipher = xchacha20poly1305(this.#secret, sealed.subarray(0, NONCE));
      const plain = new TextDecoder().decode(cipher.decrypt(sealed.subarray(NONCE)));
      const [from, signature, text] = plain.split('\n');
      return heeds(from) && this.isSigned(text, from, signature)
        ? { from, body: JSON.parse(text) }
        : null;
    } catch {
      return null;
    }
  }
}
