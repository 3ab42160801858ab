// A lazy chunk's styles stay loaded, so a class that two stylesheets claim leaks between pages.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'postcss';
import { Color } from 'three';
import { expect, test } from 'vitest';

const SHEETS = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.css'))
  .map((name) => ({ name, css: readFileSync(`src/${name}`, 'utf8') }));

/** A module's classes are its own, printing restyles the others, and a published file stands alone. */
const UNSCOPED = /\.module\.css$|\bprint\.css$|\bfile\.css$/;

/** `transparent`, `currentColor` and the system's colours are none of these. */
const COLOUR = new RegExp(
  `#[\\da-f]{3,8}\\b|(?<![\\w-])(?:(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\\(|(?:${Object.keys(Color.NAMES).join('|')})(?![\\w(-]))`,
  'i',
);

function speltOut({ name, css }) {
  const found = [];
  parse(css).walkDecls(({ prop, value }) => {
    if (!prop.startsWith('--') && COLOUR.test(value)) found.push(`${name}: ${prop}: ${value}`);
  });
  return found;
}

/** `.card.title h1` is rooted in `title`. A rule that holds others is rooted in its last class. */
function rootOf(selector, holdsRules) {
  const part = holdsRules ? selector : selector.split(/[\s>+~]/)[0];
  return part.match(/\.[\w-]+/g)?.at(-1) ?? 'no class';
}

function rootsOf({ type, nodes = [], name, selectors }) {
  if (type !== 'rule') return name === 'keyframes' ? [] : nodes.flatMap(rootsOf);
  const holdsRules = nodes.some((node) => node.nodes);
  return selectors.filter((each) => each !== ':root').map((each) => rootOf(each, holdsRules));
}

/** The base claims `no class`, so no other stylesheet can style a bare element. */
function claimedTwice(sheets) {
  const claims = new Map();
  for (const { name, css } of sheets)
    for (const root of new Set(rootsOf(parse(css))))
      claims.set(root, [...(claims.get(root) ?? []), name]);
  return [...claims].filter(([, names]) => names.length > 1);
}

test('a colour is spelt out only in a token', () => {
  expect(SHEETS.length).toBeGreaterThan(40);
  expect(SHEETS.flatMap(speltOut)).toEqual([]);
});

test('no two stylesheets claim the same root class', () => {
  expect(claimedTwice(SHEETS.filter(({ name }) => !UNSCOPED.test(name)))).toEqual([]);
});

test.each(['#fff8', 'rgb(0 0 0 / 50%)', 'White', 'var(--player, #123456)'])(
  '%s is found in a declaration, and allowed in a token',
  (colour) => {
    const css = `.a { --red: ${colour}; fill: var(--red); p { color: ${colour} } }`;
    expect(speltOut({ name: 'a', css })).toEqual([`a: color: ${colour}`]);
  },
);

test.each([
  ['.forms li {}', '.page .forms { label {} }', '.forms'],
  ['.card.help {}', '@media print { .other, .help > p {} }', '.help'],
  ['ul {}', 'p {}', 'no class'],
])('%s and %s both claim %s', (one, other, root) => {
  const sheets = [one, other].map((css, name) => ({ name, css }));
  expect(claimedTwice(sheets)).toEqual([[root, [0, 1]]]);
});
