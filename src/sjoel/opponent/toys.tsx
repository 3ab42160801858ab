// The eight toys, from the bottom of the ladder, in a box of 64 × 64.
import type { VNode } from 'preact';

export const [INK, BRASS] = ['#33200f', '#ecc462'];
const [MAPLE, BEECH, CHERRY, OAK, WALNUT] = ['#f8e6c2', '#f0cd94', '#e39a68', '#cf9a58', '#6c462c'];
const [WHITE, RED, BLUE, GREEN, ORANGE] = ['#fffaf0', '#c8402a', '#24579e', '#1f7a58', '#f5821f'];

interface Toy {
  /** The dish behind it. */
  paint: string;
  wood: string;
  coat: string;
  /** Its outline. */
  head: string;
  /** How far down the mouth is. */
  mouthAt: number;
  behind?: VNode;
  features: VNode;
}

/** A piece with an outline. */
const piece = (d: string, fill: string): VNode => <path d={d} fill={fill} />;
/** Paint, with none. */
const daub = (d: string, fill: string): VNode => <path d={d} fill={fill} stroke="none" />;
const line = (d: string, width = 1.3, stroke = INK): VNode => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);
const bead = (cx: number, cy: number, r: number, fill: string): VNode => (
  <circle {...{ cx, cy, r, fill }} />
);
const cheeks = (y: number, apart: number): VNode[] =>
  [-apart, apart].map((by) => (
    <circle cx={32 + by} cy={y} r="3" fill={RED} fill-opacity=".35" stroke="none" />
  ));
/** It looks so far to the right and down. */
const eye = (x: number, y: number, r: number, right = 0, down = 0): VNode[] => [
  bead(x, y, r, WHITE),
  bead(x + right, y + down, 0.42 * r, INK),
];

export const TOYS: Toy[] = [
  // A teapot, whose eyes go to any gate.
  {
    paint: '#a9cfe0',
    wood: MAPLE,
    coat: RED,
    head: 'M23 21h18c12 7 12 24 0 30H23c-12-6-12-23 0-30z',
    mouthAt: 43.5,
    behind: (
      <>
        {piece('M16 43c-8-2-5-11-11-15l5-2c4 3 3 8 7 8z', MAPLE)}
        {piece('M46 27c14-5 15 17 1 17v-3.5c9 0 8-13 0-10z', MAPLE)}
        {line('M10 22q-2-2 1-4t1-4', 1.2, WHITE)}
      </>
    ),
    features: (
      <>
        {bead(32, 10.5, 2.8, BRASS)}
        {piece('M20 22.5q2-9.5 12-9.5t12 9.5z', RED)}
        {line('M26 19h.01M32 16.5h.01M38 19h.01M32 20.5h.01', 2.2, WHITE)}
        {cheeks(40, 11)}
        {eye(26, 32, 4.8, -1.6, -1.4)}
        {eye(38, 32.5, 4, 1.4, 1)}
        {bead(32, 38, 1.6, CHERRY)}
      </>
    ),
  },
  // A mallet for tent pegs, which has been in the sun.
  {
    paint: '#8fc46a',
    wood: CHERRY,
    coat: WHITE,
    head: 'M14 22h36q3 0 3 4v21q0 4-4 4H15q-4 0-4-4V26q0-4 3-4z',
    mouthAt: 44,
    features: (
      <>
        {piece('M14 22h3v29h-3zM47 22h3v29h-3z', BRASS)}
        {piece('M20 19l3-11h18l3 11z', ORANGE)}
        {piece('M20 17.5h24l11 8q-23-3-46 0z', ORANGE)}
        {line('M21.5 16h21', 2, WHITE)}
        {piece('M18 28h28l-2 7q-5 3-9 0l-3-4-3 4q-4 3-9 0z', '#22303a')}
        {line('M22 33l3-3M37.5 33l3-3', 1, WHITE)}
        {piece('M29 39.5l3-5.5 3 5.5z', WHITE)}
      </>
    ),
  },
  // A barrel, with an eye for the 4 alone.
  {
    paint: '#9c3a30',
    wood: OAK,
    coat: WALNUT,
    head: 'M19 19h26q8 16 0 33H19q-8-17 0-33z',
    mouthAt: 45,
    features: (
      <>
        {piece('M18 49.5q14 2.5 28 0l-1 2.8q-13 2.5-26 0z', BRASS)}
        {piece('M14 21q-1-12 18-12t19 11z', '#59636b')}
        {line('M24 11l-3 9M32 10v10M40 11l3 9M18 15h29', 0.6, '#aab4ba')}
        {piece('M14 21q18-5 37-1-6 5-37 1z', '#3d454b')}
        {line('M21 31q3.5-2.5 7 0')}
        {line('M20 26.5l8 .5', 2, WHITE)}
        {bead(39, 30, 5.6, BRASS)}
        {bead(39, 30, 4.2, WHITE)}
        {line('M40.2 32.8v-5.6l-3.6 3.8h5', 1.1)}
        {piece('M32 37c-6-3-8 4-15 1 1 7 11 6 15 2 4 4 14 5 15-2-7 3-9-4-15-1z', WHITE)}
        {bead(32, 35.5, 3.2, RED)}
      </>
    ),
  },
  // An egg with a bun of wool, as soft as her hand.
  {
    paint: '#c3a9d6',
    wood: MAPLE,
    coat: '#ad2d6d',
    head: 'M32 17c10 0 15 9 15 19s-7 16-15 16-15-6-15-16 5-19 15-19z',
    mouthAt: 45,
    behind: (
      <>
        {line('M20 8l23 10M44 8L21 18', 1.3, WALNUT)}
        {bead(20, 8, 1.6, BRASS)}
        {bead(44, 8, 1.6, BRASS)}
        {bead(32, 12, 7, '#e6e4e6')}
        {line('M27 8q6 1 10 7M26 12q4 0 7 4M31 6q5 1 7 5', 0.6, '#8c8890')}
      </>
    ),
    features: (
      <>
        {piece('M16 35q-2-19 16-19t16 19q-3-9-16-13-13 4-16 13z', '#e6e4e6')}
        {line('M19 27q3-7 11-8M45 27q-3-7-11-8', 0.6, '#8c8890')}
        {cheeks(42, 9.5)}
        {line('M30.5 34a5 5 0 1 0 0 .01q1.5-1.5 3 0a5 5 0 1 0 0-.01', 1.3, '#a87818')}
        {line('M23 34q2.5 2.5 5 0M36 34q2.5 2.5 5 0')}
        {line('M30.5 40q1.5 1.2 3 0', 1)}
      </>
    ),
  },
  // A square block, with an abacus that holds one set.
  {
    paint: '#2b675f',
    wood: BEECH,
    coat: WHITE,
    head: 'M19 23h26q2 0 2 2v24q0 2-2 2H19q-2 0-2-2V25q0-2 2-2z',
    mouthAt: 44.5,
    behind: (
      <>
        {piece('M13.5 32H18v8h-4.5zM46 32h4.5v8H46z', BRASS)}
        {piece('M47 33l7-14 2.5 1.3-7 14-2.7 1.7z', ORANGE)}
      </>
    ),
    features: (
      <>
        {line('M18 16.5h28', 1.2, BRASS)}
        {piece('M17 24V9h30v15h-3V12H20v12z', '#a9713a')}
        {[RED, WHITE, BRASS, '#6fa8dc'].map((fill, at) => bead(23.6 + 5.6 * at, 17, 2.6, fill))}
        {piece('M20.5 30h10v7.5h-10zM33.5 30h10v7.5h-10z', WHITE)}
        {line('M17 32h3.5M30.5 32h3M43.5 32H47M21.5 27.3h8M34.5 27.3h8')}
        {bead(26, 34, 1.5, INK)}
        {bead(38, 34, 1.5, INK)}
        {line('M32 36v4.5h2', 1)}
        {piece('M32 56l-7-3v6l14-6v6z', RED)}
      </>
    ),
  },
  // All angles, in two woods, and always looking at the rail.
  {
    paint: '#e8b53c',
    wood: MAPLE,
    coat: BLUE,
    head: 'M22 17h20l8 16-13 20H27L14 33z',
    mouthAt: 45,
    features: (
      <>
        {daub('M32 22h12l5.5 11-5 7.6L32 40l4-1.5z', '#b0543266')}
        {piece('M18 24l-5-9 8 2 1-10 7 7 6-9 3 9 9-5-2 9 6 1-5 6-5-4-4 4-5-4-5 4-4-4z', WALNUT)}
        {line('M21 18l4-3.5 4.5 3.5 4.5-5 4.5 5 4-3', 1, BRASS)}
        {piece('M19.5 32.5l5-4 5.5 4-5.5 3.5zM34 32.5l5.5-4 5 4-5 3.5z', WHITE)}
        {bead(26.6, 32.4, 1.6, INK)}
        {bead(41.4, 32.4, 1.6, INK)}
        {line('M32 33l3.5 6H31', 1)}
        {line('M22 40l3.5 2.5 6.5-1.3 6.5 1.3L42 40', 1.5, WALNUT)}
        {piece('M22 54l4-1.5 11 10h-7z', ORANGE)}
      </>
    ),
  },
  // A fox, which finds a way round.
  {
    paint: '#27497c',
    wood: '#dd7a35',
    coat: GREEN,
    head: 'M32 18q14 0 16 13l6 8q-9 2-14 9-8 9-16 0-5-7-14-9l6-8q2-13 16-13z',
    mouthAt: 47,
    behind: (
      <>
        {piece('M16 30Q12 16 17 8q9 4 12 12zM48 30q4-14-1-22-9 4-12 12z', '#dd7a35')}
        {daub('M18.5 24q-2-7 0-12 5 3 7 8zM45.5 24q2-7 0-12-5 3-7 8z', WALNUT)}
      </>
    ),
    features: (
      <>
        {daub(
          'M11.5 38.7q12-6 18 3.3l-3.5 2-2.5 2.3q-5-5.5-12-7.6zM52.5 38.7q-12-6-18 3.3l3.5 2 2.5 2.3q5-5.5 12-7.6z',
          MAPLE,
        )}
        {piece('M19 23.5q13-5 26 0l2 4q-15-5-30 0z', WHITE)}
        {line('M18.5 25.5q13.5-5 27 0', 1.2, RED)}
        {piece('M21 31q6-2 8 4-7 1-8-4z', WHITE)}
        {bead(25.8, 33, 1.4, INK)}
        {line('M35 34.5q3-4.5 8-3', 1.5)}
        {piece('M29 40.5h6q0 3.5-3 3.5t-3-3.5z', INK)}
        {line('M24 42l-9 2M25 44l-7 4M40 42l9 2M39 44l7 4', 0.7, BRASS)}
      </>
    ),
  },
  // An owl of brass, which has seen every shot.
  {
    paint: '#2a2224',
    wood: '#e3b040',
    coat: '#8c1c24',
    head: 'M13 17l10 4h18l10-4-2 11q4 24-17 24T15 28z',
    mouthAt: 46.5,
    features: (
      <>
        {piece('M23 21l-2-12 6 5 5-8 5 8 6-5-2 12z', '#fbe08a')}
        {bead(32, 16.5, 1.8, RED)}
        {line('M26.5 18h.01M37.5 18h.01', 2, BLUE)}
        {[24, 40].map((x) => [
          bead(x, 33, 7.6, WHITE),
          <circle
            cx={x}
            cy="33"
            r="6"
            fill="none"
            stroke={BLUE}
            stroke-dasharray=".1 2.26"
            stroke-width="1.2"
          />,
          bead(x, 33, 3.6, BLUE),
          bead(x, 33, 1.6, INK),
          line(`M${x - 1.3} 31.6h.01`, 1.3, WHITE),
        ])}
        {line('M16 24q9 0 16 5 7-5 16-5', 1.8, WALNUT)}
        {piece('M32 35.5l3 3-3 5.5-3-5.5z', ORANGE)}
        {line('M20 44h.01M23.5 47.5h.01M44 44h.01M40.5 47.5h.01', 1.3, WALNUT)}
      </>
    ),
  },
];
