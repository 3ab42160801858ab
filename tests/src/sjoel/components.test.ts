// What the components of the first screen and of "Who is playing" draw.
import { signal } from '@preact/signals';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Chips } from '../../../src/results/chips.tsx';
import { NewPlayer } from '../../../src/results/new-player.tsx';
import { Tile } from '../../../src/shell/cards/tile.tsx';
import { AidPicker } from '../../../src/sjoel/cards/aid-picker.tsx';
import { computerSeat, guestSeat, playerSeat } from '../../../src/sjoel/match/choices.ts';
import { Aids, Seats } from '../../../src/sjoel/match/seats.tsx';
import { StandingsTable } from '../../../src/sjoel/match/standings-table.tsx';
import { PlayTogether } from '../../../src/together/cards/play-together.tsx';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import { loadRoster, useFamily } from './support/company.ts';

useFamily();

const drawn = (component, props) => render(h(component, props));
/** The texts of the elements whose opening tag matches. */
const textsOf = (html, tag) =>
  [...html.matchAll(new RegExp(`<${tag}[^>]*>([^<]*)`, 'g'))].map(([, text]) => text);
const company = () => [playerSeat('bram'), guestSeat('<b>Oma', 'easy'), computerSeat(3)];

test('chips show who is picked, and are not there without players', async () => {
  const props = { isPicked: ({ id }) => id === 'bram' };
  const html = drawn(Chips, props);
  expect(textsOf(html, 'button')).toEqual(['Anna', 'Bram', "Zoë d'Hondt", 'Marijke']);
  expect(textsOf(html, 'button[^>]*aria-pressed="true"')).toEqual(['Bram']);
  await loadRoster([], '');
  expect(drawn(Chips, props)).toBe('');
});

test('a new player is asked a name and one question', () => {
  const html = drawn(NewPlayer, { typed: signal('Fien') });
  expect(html.match(/<(input|select)[^>]*>/g)).toEqual([expect.stringContaining('value="Fien"')]);
  expect(textsOf(html, 'button')).toEqual(['Child', 'Grown-up', 'Club player']);
});

test('a guest and a computer have a row, and a name stays text', () => {
  const html = drawn(Seats, { seats: company(), typed: signal('') });
  expect(html.match(/(?<=aria-label=")Remove [^"]*/g)).toEqual([
    'Remove &lt;b>Oma',
    'Remove Computer: hard',
  ]);
  expect(html).not.toContain('<b>');
  expect(textsOf(html, 'option selected')).toEqual(['Computer: hard']);
});

test('each person has their own aid, and a computer none', () => {
  const html = drawn(Aids, { seats: company() });
  expect(textsOf(html, 'span')).toEqual(['Aid for Bram', 'Aid for &lt;b>Oma']);
  expect(textsOf(html, 'option selected')).toEqual(['Guided', 'Easy aim']);
});

test('the settings show the aid of whoever has the device', () => {
  const html = drawn(AidPicker, { at: null });
  expect(textsOf(html, 'legend')).toEqual(['Aid for Anna']);
  expect(html.match(/<input[^>]* checked[^>]*>/g)).toEqual([expect.stringContaining('Free hand')]);
});

test('a tile is a link or a button, whose name leaves out its state', () => {
  const tile = { name: 'Today', picture: 'daily', state: 'A game waits for Anna' };
  const link = drawn(Tile, { ...tile, go: '#/daily', isDue: true });
  expect(link).toMatch(/<a aria-label="Today"[^>]* href="#\/daily"/);
  expect(textsOf(link, 'small[^>]*class="due"')).toEqual(['A game waits for Anna']);
  expect(drawn(Tile, { ...tile, go() {} })).toMatch(/<button[^>]* aria-label="Today"/);
});

test('Play together is not there before a relay has answered', () => {
  expect(drawn(PlayTogether, { route: 'sjoelbak' })).toBe('');
});

test('the standings count a head start in the total, and not in the average', () => {
  const scores = {
    seats: [playerSeat('anna'), { ...playerSeat('bram'), headStart: 15 }],
    games: 5,
    results: [50, 20].map((score) => ({ score, contest: null })),
  };
  const html = drawn(StandingsTable, { scores, rows: standings(scores), opener() {} });
  expect(textsOf(html, 'span')).toEqual(['Bram', 'Anna']);
  expect(textsOf(html, 'small')).toEqual(['head start 75', '']);
  expect(textsOf(html, 'td')).toEqual(['1', '95', '20.0', '2', '50', '50.0']);
});
