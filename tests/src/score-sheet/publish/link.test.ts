import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { rowCount, sayLeftOut } from '../../../../src/score-sheet/publish/extract.ts';
import {
  LONGEST_LINK,
  readLink,
  wrap,
  writeLink,
} from '../../../../src/score-sheet/publish/link.ts';
import { isPrivate } from '../../../../src/score-sheet/publish/reach.ts';
import { withoutDetail } from '../../../../src/score-sheet/results/table.tsx';
import { readAddress } from '../../../../src/shell/app/address.ts';
import frozen from '../../../fixtures/results-link-v1.json';
import { cells, championship, column, evening, namedAll } from './samples.ts';
import { ODD_NAMES, publicationOf } from './samples.ts';

const NOTHING = { detail: false, highlights: false, rows: 0 };
const opened = (link) => readLink(readAddress(`#/results/${link}`).link);

test('the frozen link opens as what was published', () => {
  const { link, ...extract } = frozen;
  expect(opened(link)).toEqual(extract);
});

test.each([
  ['an evening of 14', evening(14, 5), 1500],
  ['a championship of 44', championship(), 4000],
  ['200 members', evening(200, 10), 16_000],
])('%s comes back whole from a short link', (_, publication, longest) => {
  const { link } = writeLink(publication, 'nl');
  expect(link.length).toBeLessThan(longest);
  expect(opened(link)).toEqual({ publication, language: 'nl', leftOut: NOTHING });
});

test.each(ODD_NAMES)('%j comes back as it is', (name) => {
  expect(opened(writeLink(namedAll(name), 'en').link).publication).toEqual(namedAll(name));
});

test('a link survives a chat, and ends in nothing that a chat would drop', () => {
  const { link } = frozen;
  const broken = link.replace(/.{70}/g, '$&%0D%0A');
  for (const left of [`${link}).`, `${link}_`, `${link}?fbclid=1`, `${link}%20Look`, broken])
    expect(opened(left)).toEqual(opened(link));
  for (let score = 0; score <= 148; score++)
    expect(writeLink(namedAll(String(score)), 'en').link).toMatch(/^1\.[\w-]+[\da-f]$/);
});

test('every cut is told as one, and no changed character passes', () => {
  const { link } = frozen;
  for (let at = 0; at < link.length; at++) {
    expect(opened(link.slice(0, at))).toBe('cutShort');
    const changed = link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1);
    // A changed length can look like a cut.
    expect(opened(changed)).toMatch(at >= 2 && at < 5 ? /damaged|cutShort/ : /damaged/);
  }
});

test('a newer format is told apart', () => {
  for (const link of ['2.abc', `10${frozen.link.slice(1)}`]) expect(opened(link)).toBe('newer');
});

const packed = (columns, title = '') =>
  JSON.stringify(['en', [false, false, 0], ['', title, ''], [], [['', '', columns]]]);

test('a right check lets nothing malformed or vast through', () => {
  const read = (json) => opened(wrap(strToU8(json)));
  const sound = ['', 'name', ['Anna']];
  expect(read(packed([sound])).publication.tables[0].rows).toEqual([cells('Anna')]);
  for (const json of [
    'null',
    '[',
    packed([['', 'script', []]]),
    packed([['', 'name', [{ text: 'Anna' }]]]),
    packed([sound, ['', 'total', []]]),
    packed([['', 'name', Array(50_000).fill(1)]]),
    packed([sound], 'a'.repeat(5_000_000)),
  ])
    expect(read(json)).toBe('damaged');
});

function expectCut(whole) {
  const { link, ...extract } = writeLink(whole, 'en');
  expect(link.length).toBeLessThanOrEqual(LONGEST_LINK);
  expect(opened(link)).toEqual(extract);
  expect(rowCount(extract.publication.tables) + extract.leftOut.rows).toBe(rowCount(whole.tables));
  return extract;
}

test('500 players of 20 games lose the single games, and no row', () => {
  const whole = evening(500, 20);
  const { publication, leftOut } = expectCut(whole);
  expect(publication).toEqual({ ...whole, tables: whole.tables.map(withoutDetail) });
  expect(sayLeftOut(leftOut)).toBe(
    'Not everything fits in a link. Some columns, such as single games, are left out.',
  );
  expect(sayLeftOut(NOTHING)).toBe('');
});

test('after that the last rows go', () => {
  const whole = evening(3000, 3);
  const { publication, leftOut } = expectCut(whole);
  expect(publication.tables[0]).toEqual(withoutDetail(whole.tables[0]));
  expect(sayLeftOut(leftOut)).toMatch(/The last \d+ rows are left out\.$/);
});

test('what compresses well is still cut to what a reader takes, and highlights give way', () => {
  const rows = Array(45_000).fill(cells('A'));
  const highlights = [{ heading: '148s', lines: Array(30_000).fill('A') }];
  const table = { title: 'All', columns: [column('Player', 'name')], rows };
  const { leftOut } = expectCut(publicationOf([table], highlights));
  expect(leftOut).toMatchObject({ detail: false, highlights: true });
  expect(leftOut.rows).toBeLessThan(6000);
});

test('addresses that only some can reach are known', () => {
  const near =
    'localhost 127.0.0.1 [::1] 192.168.1.9 10.0.0.2 172.20.1.1 laptop pc.local [fd12::1]';
  const far = 'example.org 172.32.1.1 10.example.org localhost.example.org [2001:db8::1]';
  expect(near.split(' ').filter((host) => !isPrivate(host))).toEqual([]);
  expect(far.split(' ').filter(isPrivate)).toEqual([]);
});
