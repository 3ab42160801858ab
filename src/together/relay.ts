// Where the relay is: at the address that the app was built with, or else with the `sjoelbak` command that serves it.
import * as v from 'valibot';

const BUILT_IN: string = import.meta.env.RELAY;
const THIS_MACHINE = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const PATIENCE_MS = 4000;

const Address = v.pipe(v.string(), v.regex(/^https?:\/\/[\w.:[\]-]+\/$/));
const Answer = v.object({
  relay: v.literal(true),
  address: v.optional(Address),
  others: v.optional(v.array(Address)),
});

export const relayAddress = (): string =>
  BUILT_IN || new URL('relay', location.href).href.replace(/^http/, 'ws');

/** The app's addresses for other devices, the likeliest first. A string says why they cannot play together. */
export async function findRelay(): Promise<URL[] | 'noRelay' | 'noNetwork'> {
  const here = new URL(location.pathname, location.href);
  if (BUILT_IN) return [here];
  const response = await fetch('relay', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => null,
  );
  if (!response) return 'noNetwork';
  const answer: unknown = await response.json().catch(() => null);
  if (!v.is(Answer, answer)) return 'noRelay';
  if (!isForThisMachine(here) || !answer.address) return [here];
  return [answer.address, ...(answer.others ?? [])].map((address) => new URL(address));
}

export const isForThisMachine = ({ hostname }: URL): boolean => THIS_MACHINE.test(hostname);
