import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import {
  clientAddress,
  isFromThisDevice,
  isOwnOrigin,
  networkUrls,
  readProxies,
} from './address.ts';

const proxies = unwrap(readProxies('loopback, 10.0.0.0/8'));
const request = (remoteAddress: string, headers = {}) => ({ socket: { remoteAddress }, headers });

test.each([
  ['192.0.2.1', '198.51.100.1', '192.0.2.1'],
  ['::ffff:127.0.0.1', '198.51.100.1', '198.51.100.1'],
  ['::1', '203.0.113.9, 198.51.100.1:5000, 10.1.1.1', '198.51.100.1'],
  ['127.0.0.1', 'unknown', '127.0.0.1'],
  ['127.0.0.1', undefined, '127.0.0.1'],
  ['2001:db8::7:8', undefined, '2001:db8:0:0::/64'],
  ['127.0.0.1', '[2001:0DB8:1:2:3:4:5:6]:443', '2001:db8:1:2::/64'],
  ['fe80::1%eth0', undefined, 'fe80:0:0:0::/64'],
])('a request from %s, forwarded for %s, counts against %s', (peer, forwarded, counted) => {
  expect(clientAddress(request(peer, { 'x-forwarded-for': forwarded }), proxies)).toBe(counted);
});

test('no proxy is trusted unless it is named, and a bad range is refused', () => {
  expect(
    clientAddress(request('127.0.0.1', { 'x-forwarded-for': '192.0.2.1' }), unwrap(readProxies())),
  ).toBe('127.0.0.1');
  for (const text of ['10.0.0.0/33', '10.0.0/8', '::1/', 'true'])
    expect(readProxies(text).ok, text).toBe(false);
});

test.each([
  ['192.0.2.1', { origin: 'http://192.168.1.5:8080', host: '192.168.1.5:8080' }, true],
  ['192.0.2.1', { origin: 'https://a.example', host: 'A.example:443' }, true],
  ['192.0.2.1', { origin: 'http://a.example:81', host: 'a.example' }, false],
  ['192.0.2.1', { origin: 'null', host: 'a.example' }, false],
  [
    '192.0.2.1',
    { origin: 'https://a.example', host: 'inner', 'x-forwarded-host': 'a.example' },
    false,
  ],
  [
    '127.0.0.1',
    { origin: 'https://a.example', host: 'inner', 'x-forwarded-host': 'a.example' },
    true,
  ],
])('a socket from %s with %o is from our own page: %s', (peer, headers, isOwn) => {
  expect(isOwnOrigin(request(peer, headers), proxies, null)).toBe(isOwn);
});

test('a visitor through a tunnel is not on this device', () => {
  expect(isFromThisDevice(request('::1', { host: 'localhost:8080' }))).toBe(true);
  expect(isFromThisDevice(request('127.0.0.1', { host: 'tunnel.example' }))).toBe(false);
  expect(isFromThisDevice(request('172.17.0.1', { host: 'localhost:8080' }))).toBe(false);
});

test('the home network comes before virtual ones', () => {
  const card = (address: string, internal = false) => [
    { address, internal, family: 'IPv4', netmask: '', mac: '', cidr: null } as const,
  ];
  const interfaces = {
    lo: card('127.0.0.1', true),
    docker0: card('172.17.0.1'),
    wlan0: card('192.168.1.5'),
  };
  expect(networkUrls('0.0.0.0', 80, interfaces)).toEqual([
    'http://192.168.1.5:80',
    'http://172.17.0.1:80',
  ]);
  expect(networkUrls('127.0.0.1', 80, interfaces)).toEqual([]);
  expect(networkUrls('fd00::5', 80, interfaces)).toEqual(['http://[fd00::5]:80']);
});
