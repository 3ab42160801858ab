import { afterEach, describe, expect, test } from 'vitest';
import { rowCount } from '../../../../src/score-sheet/publish/extract.ts';
import { fileNameOf, htmlOf } from '../../../../src/score-sheet/publish/file.tsx';
import { messageOf } from '../../../../src/score-sheet/publish/message.ts';
import { layOut, LEFT, RIGHT, STYLES } from '../../../../src/score-sheet/publish/picture-layout.ts';
import { speak } from '../../../../src/shell/language/language.ts';
import { cells, championship, column, evening, namedAll, ODD_NAMES } from './samples.ts';
import { playersOf, publicationOf, standings } from './samples.ts';

afterEach(() => speak(null));

describe('the message', () => {
  test('has the heading and the highlights, and no line for a club without a name', () => {
    const highlights = [{ heading: '148s', lines: ['Anna', 'Bram'] }];
    expect(messageOf({ ...publicationOf([], highlights), club: '' })).toBe(
      'Club evening\n12 March 2026 · all games played\n\n148s\nAnna\nBram',
    );
  });

  test.each(ODD_NAMES)('keeps its lines and their direction with %j', (name) => {
    const message = messageOf(namedAll(name));
    expect(message.split(/[\n\r\v\f\x85\u2028\u2029]/)).toHaveLength(6);
    expect(message).not.toMatch(/[\u200f\u202a-\u202e\u2066-\u2069]/);
  });

  test('leaves markup as it is, and fences an Arabic name off from its score', () => {
    expect(messageOf(namedAll('<b>&amp;'))).toMatch(/\n<b>&amp;, 148$/);
    expect(messageOf(namedAll('محمد علي')).split('\n').at(-1)).toBe('\u200eمحمد علي\u200e, 148');
  });
});

describe('the file', () => {
  const tagsOf = (html) => html.match(/<[^>]*>/g).map((tag) => tag.replace(/="[^"]*"/g, ''));

  test('stands alone, in the language of its words, with every row', () => {
    speak('nl');
    const publication = evening(500, 20);
    const html = htmlOf(publication);
    expect(html).toMatch(/^<!doctype html><html lang="nl"><head><meta charset="utf-8"/);
    expect(html).toContain('@media print');
    expect(html).not.toMatch(/<script|<link|src=|href=|url\(|@import/);
    expect(html.match(/scope="row"/g)).toHaveLength(rowCount(publication.tables));
  });

  test.each(ODD_NAMES)('gets no tag or attribute from %j', (name) => {
    const bare = (html) => tagsOf(html.replace(/="[^"]*"/g, ''));
    expect(bare(htmlOf(namedAll(name)))).toEqual(bare(htmlOf(namedAll('Anna'))));
  });

  test('shows an entity as it was typed', () => {
    expect(htmlOf(namedAll('&amp;'))).toContain('<bdi>&amp;amp;</bdi>');
  });

  test('has a plain name', () => {
    expect(fileNameOf({ title: '../Één: avond', subtitle: '' })).toBe('results-een-avond');
    expect(fileNameOf(namedAll('a'.repeat(300)))).toBe('results');
  });
});

describe('the picture', () => {
  const measure = (text, style) => [...text].length * 0.55 * STYLES[style].size;
  const textsOf = (publication) => layOut(publication, measure).labels.map(({ text }) => text);
  const long = playersOf(5, 5).map((player) => ({ ...player, name: ODD_NAMES.at(-1) }));
  const crowded = {
    title: 'Crowded',
    columns: [column('Player', 'name'), ...Array(12).fill(column('Evening', 'figure'))],
    rows: [cells(ODD_NAMES.at(-1), ...Array(12).fill(1234))],
  };

  test.each([
    evening(14, 5),
    evening(500, 20),
    championship(),
    publicationOf([standings('Long', long), crowded]),
    ...ODD_NAMES.map(namedAll),
  ])('keeps all on the card and apart (%#)', (publication) => {
    const { labels, height } = layOut(publication, measure);
    expect(height).toBeLessThan(2200);
    labels.forEach((one, at) => {
      expect(one.x).toBeGreaterThanOrEqual(LEFT);
      expect(one.x + one.width).toBeLessThanOrEqual(RIGHT + 0.01);
      for (const other of labels.slice(0, at).filter(({ y }) => Math.abs(y - one.y) < 30))
        expect(one.x - other.x - other.width).toBeGreaterThan(20);
    });
  });

  test('shortens a name, and never a figure', () => {
    const texts = textsOf(publicationOf([standings('Long', long)]));
    expect(texts.filter((text) => /^Wilhelmina.*…$/.test(text))).toHaveLength(5);
    for (const { total } of long) expect(texts).toContain(String(total));
  });

  test.each([evening(14, 5), evening(200, 10), championship()])(
    'shows or counts every row (%#)',
    (publication) => {
      const { labels, rules } = layOut(publication, measure);
      const counted = labels.map(({ text }) => /^and (\d+) more$|with (\d+) rows?$/.exec(text));
      const left = counted.reduce((sum, found) => sum + Number(found?.[1] ?? found?.[2] ?? 0), 0);
      expect(rules.length).toBeGreaterThan(9);
      expect(rules.length + left).toBe(rowCount(publication.tables));
    },
  );

  test('says nothing of rows left out when there are none', () => {
    const texts = textsOf(publicationOf([standings('Standings', playersOf(14, 5))]));
    expect(texts.join()).not.toMatch(/more/);
  });
});
