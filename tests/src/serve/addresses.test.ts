import { expect, test } from 'vitest';
import { reachableAt } from '../../../src/serve/addresses.ts';
import { readArguments } from '../../../src/serve/arguments.ts';
import { greeting } from '../../../src/serve/greeting.ts';

const at = (address, mac = 'a4:83:e7:01:02:03') => [
  {
    address,
    mac,
    internal: address === '127.0.0.1',
    family: address.includes(':') ? 'IPv6' : 'IPv4',
  },
];
const hostsOf = (interfaces) =>
  reachableAt('0.0.0.0', 4148, () => interfaces).map((address) => new URL(address).hostname);

test('phones get every address of a network, and none for a server on loopback', () => {
  const interfaces = () => ({
    lo: at('127.0.0.1'),
    docker0: at('172.17.0.1'),
    wifi: [...at('fe80::1'), ...at('192.168.1.7')],
  });
  expect(
    ['0.0.0.0', 'localhost', '::1', 'hall.local'].map((host) => reachableAt(host, 80, interfaces)),
  ).toEqual([
    ['http://192.168.1.7:80/', 'http://172.17.0.1:80/'],
    [],
    [],
    ['http://hall.local:80/'],
  ]);
});

test.each([
  ['172.20.10.2', 'Ethernet 2', at('192.168.56.1', '0a:00:27:00:00:0c')],
  ['172.20.10.2', 'Ethernet 3', at('192.168.57.2', '0a:00:27:00:00:0d')],
  ['10.0.0.23', 'VMware Network Adapter VMnet8', at('192.168.80.1')],
  ['10.0.0.23', 'vEthernet (WSL)', at('192.168.208.1')],
  ['10.0.0.23', 'bridge100', at('192.168.64.1')],
  ['10.0.0.23', 'utun4', at('192.168.9.6', '00:00:00:00:00:00')],
  ['10.0.0.23', 'Ethernet', at('100.101.5.9')],
  ['10.42.0.1', 'virbr0', at('192.168.122.1')],
  ['192.168.137.1', 'Ethernet', at('169.254.7.7')],
  ['192.168.1.7', 'Ethernet', at('10.8.0.6')],
  ['145.100.3.4', 'docker0', at('172.17.0.1')],
])(
  'a wireless %s comes before the address of %s, which is offered too',
  (wireless, name, other) => {
    expect(hostsOf({ [name]: other, 'Wi-Fi': at(wireless) })).toEqual([wireless, other[0].address]);
  },
);

test.each([
  ['localhost', 4148, 'http://localhost:4148/', false],
  ['0.0.0.0', 4148, 'http://localhost:4148/', false],
  ['::', 4148, 'http://localhost:4148/', false],
  ['0.0.0.0', 8080, 'http://localhost:8080/', true],
  ['127.0.0.1', 4148, 'http://127.0.0.1:4148/', true],
  ['hall.local', 4148, 'http://hall.local:4148/', true],
])(
  'on %s, port %i, the command prints %s first, and tells of another store: %s',
  (host, port, own, tells) => {
    const printed = greeting(host, port, ['http://hall.test/']);
    expect(printed.split('\n')[0]).toBe(`Sjoelbak is at ${own}`);
    expect(printed.match(/http:\S+/g)).toEqual([own, 'http://hall.test/']);
    expect(printed.includes('another store')).toBe(tells);
  },
);

test('an origin is taken as a browser would send it', () => {
  const { origins } = readArguments([
    '--origin',
    'https://Club.test:443/sjoelbak/',
    '--origin',
    'http://a.test:81',
  ]);
  expect(origins).toEqual(['https://club.test', 'http://a.test:81']);
});
