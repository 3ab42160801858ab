import type { VNode } from 'preact';
import { computerWords } from '../../results/computers.ts';
import { Face } from './face.tsx';
import type { Mood } from './mood.ts';
import { saidBy } from './words.ts';
import style from './saying.module.css';

/** An opponent's face and their line, for a card. */
export const Saying = ({ rung, mood }: { rung: number; mood: Mood }): VNode => (
  <p class={style.saying}>
    <Face rung={rung} mood={mood} />
    <span class="unseen">{computerWords.rungs[rung - 1]}: </span>
    <i>{saidBy(rung, mood)}</i>
  </p>
);
