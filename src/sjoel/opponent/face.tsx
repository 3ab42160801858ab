// An opponent's face: a wind-up toy, on the painted dish of a disc.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { BRASS, INK, TOYS } from './toys.tsx';
import type { Mood } from './mood.ts';
import style from './face.module.css';

const [SMILE, GRIN] = ['M-4.5-1q4.5 4.5 9 0', 'M-5-1.5h10q-1 6-5 6t-5-6z'];

/** Round the middle of the mouth. One that is closed is filled. */
const MOUTHS: Record<Mood, string> = {
  greeting: SMILE,
  ahead: GRIN,
  close: 'M-3.5 .5q3.5 1 7-.5',
  behind: 'M0-1.5a2 2.4 0 1 0 .01 0z',
  won: GRIN,
  drawn: SMILE,
  lost: 'M-4 .8q5 2.5 8.5-2.3',
};

const GRAIN = 'M17 8q-3 24 1 50M24 8q3 22-1 50M33 8q-2 10 0 18M41 8q-3 26 1 50M47 8q3 24 0 50';

/** It is only a picture: its name or its line stands beside it. */
export function Face({ rung, mood }: { rung: number; mood: Mood }): VNode {
  const { paint, wood, coat, head, mouthAt, behind, features } = TOYS[rung - 1];
  const [id, mouth] = [useId(), MOUTHS[mood]];
  return (
    <svg class={style.face} viewBox="0 0 64 64" aria-hidden="true">
      <radialGradient id={`${id}-round`} cx=".36" cy=".3" r=".8">
        <stop stop-color="#fff" stop-opacity=".4" />
        <stop offset=".5" stop-color="#fff" stop-opacity="0" />
        <stop offset=".55" stop-color="#3a1804" stop-opacity="0" />
        <stop offset="1" stop-color="#3a1804" stop-opacity=".4" />
      </radialGradient>
      <clipPath id={`${id}-head`}>
        <path d={head} />
      </clipPath>
      <circle cx="32" cy="32" r="32" fill={paint} />
      <g stroke={INK} stroke-width=".8" stroke-linecap="round" stroke-linejoin="round">
        <path d="M17 59q3-7 15-7t15 7a31 31 0 0 1-30 0z" fill={coat} />
        <path d="M27 49h10v5q-5 2.5-10 0z" fill={BRASS} />
        {behind}
        <path d={head} fill={wood} />
        <path
          d={GRAIN}
          clip-path={`url(#${id}-head)`}
          fill="none"
          stroke="#6a3c16"
          stroke-opacity=".16"
        />
        <path d={head} fill={`url(#${id}-round)`} />
        <path
          d={mouth}
          transform={`translate(32 ${mouthAt})`}
          fill={mouth.endsWith('z') ? '#7a2010' : 'none'}
          stroke-width="1.3"
        />
        {features}
      </g>
      <circle cx="32" cy="32" r="30.7" fill="none" stroke="#dfae6e" stroke-width="2.6" />
      <circle
        cx="32"
        cy="32"
        r="29.4"
        fill="none"
        stroke={INK}
        stroke-opacity=".4"
        stroke-width=".6"
      />
      {/* The key that winds it up. */}
      <g transform="translate(51.5 51.5) rotate(45)" fill={BRASS} stroke={INK} stroke-width=".8">
        <path d="M0-1.2h4.5a3.3 3.3 0 1 1 3.8 1.2 3.3 3.3 0 1 1-3.8 1.2H0z" />
        <path d="M7.5-3v.01M7.5 3v.01" stroke-width="2" stroke-linecap="round" />
      </g>
    </svg>
  );
}
