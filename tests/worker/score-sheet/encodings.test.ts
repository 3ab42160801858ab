import { expect, test } from 'vitest';
import { readSheet } from '../../../worker/score-sheet/index.ts';

const WINDOWS = { '’': '\x92', Š: '\x8a', ž: '\x9e', Œ: '\x8c' };
const windows = (text) =>
  Buffer.from(
    text.replace(/[’ŠžŒ]/g, (letter) => WINDOWS[letter]),
    'latin1',
  );
const ENCODINGS = Object.entries({
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': windows,
});
const HEADER = 'datum;2;3;4;1;naam\n';
const game = (name) => `25-12-2026;4;4;5;3;${name}`;
const lastName = (bytes) => readSheet(bytes).rows.at(-1).player;

test.each(ENCODINGS)('one accented name is enough in %s, even as the last byte', (_, encode) => {
  const names = ['Zoë', 'René', 'Özil', 'Søren', 'Weiß', 'Šime', 'Anže', 'Œil', 'van ’t Hof', 'Jo'];
  for (const end of ['', '\r\n']) {
    expect(names.map((name) => lastName(encode(HEADER + game(name) + end)))).toEqual(names);
  }
});

test.each(ENCODINGS)('the only accent can come late in a long sheet in %s', (_, encode) => {
  expect(lastName(encode(HEADER + `${game('Jo')}\n`.repeat(12_000) + game('Daniël')))).toBe(
    'Daniël',
  );
});

test.each(ENCODINGS.slice(0, 4))('a sheet in %s can begin with any character', (_, encode) => {
  expect(lastName(encode(`🏆 一位\n${HEADER}${game('Łucja')}`))).toBe('Łucja');
});

test('text that cannot be read to the letter is refused with the cause', () => {
  const text = HEADER + game('Zoë\n');
  expect(readSheet(windows(`ï»¿${text}`)).reason).toMatch(/mixes encodings.* cell F2/);
  expect(readSheet(Buffer.from(text, 'utf16le')).reason).toMatch(/UTF-16 without/);
});
