import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

const LOOPBACK = /^(localhost$|127\.|::1$)/i;
const EVERY_NETWORK = ['0.0.0.0', '::'];

/** Adapters for virtual machines, containers and VPNs. Windows may call one just "Ethernet 2". */
const VIRTUAL_NAME =
  /virtual|vbox|vmnet|vmware|docker|podman|tailscale|zerotier|vpn|^(br-|virbr|veth|vnic|lx[cd]br|cni|u?tun|tap|wg|zt)/i;
/** VirtualBox, VMware and Parallels on the host's side, Hyper-V, Docker, and a tunnel. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:1c:42:00|00:15:5d|02:42|00:00:00:00:00:00)/i;
const VIRTUALBOX_NETWORK = /^192\.168\.56\./;
const PRIVATE = /^(10|172\.(1[6-9]|2\d|3[01])|192\.168)\./;

/** The lower, the likelier it is that phones are on that network. Each sign outweighs all after it. */
function doubtAbout(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const signs = [
    VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || VIRTUALBOX_NETWORK.test(address),
    // No router gave it an address.
    address.startsWith('169.254.'),
    // This computer made that network itself.
    address.endsWith('.1'),
    !PRIVATE.test(address),
    !address.startsWith('192.168.'),
  ];
  return signs.reduce((doubt, sign) => 2 * doubt + Number(sign), 0);
}

const addressOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** Where this computer opens a server that listens on `host`. */
export const ownAddress = (host: string, port: number): string =>
  addressOf(EVERY_NETWORK.includes(host) ? 'localhost' : host, port);

/** Where other devices can reach a server that listens on `host`, the likeliest first. */
export function reachableAt(host: string, port: number, interfaces = networkInterfaces): string[] {
  if (!EVERY_NETWORK.includes(host)) return LOOPBACK.test(host) ? [] : [addressOf(host, port)];
  return Object.entries(interfaces())
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, doubt: doubtAbout(name, each) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .toSorted((a, b) => a.doubt - b.doubt)
    .map(({ address }) => addressOf(address, port));
}
