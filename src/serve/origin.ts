// A browser lets any site open a WebSocket to any address, and only says which site it is.
import type { IncomingHttpHeaders } from 'node:http';

/** As a browser would send it. Null if it is no web address. */
export function originOf(address: string): string | null {
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).origin : null;
}

/** Whether the page came from the address that it calls, or from one of `others`. A program names no page. */
export function isOwnPage(headers: IncomingHttpHeaders, others: string[]): boolean {
  if (headers.origin === undefined) return true;
  const origin = originOf(headers.origin);
  if (!origin) return false;
  const { host, hostname, port, protocol } = new URL(origin);
  // A proxy may leave the port out, or spell out the usual one. No page can set these headers.
  const names = [host, hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
  const called = `${headers.host},${headers['x-forwarded-host'] ?? ''}`.toLowerCase().split(',');
  return others.includes(origin) || called.some((name) => names.includes(name.trim()));
}
