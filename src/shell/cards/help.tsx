// "How to play".
import type { ComponentChildren } from 'preact';
import { words } from '../language/words.ts';
import { hasKeys, hasMouse, hasTouch } from '../ui/devices.ts';
import { showSheet } from './show.tsx';
import './help.css';

const DEVICES = ['touch', 'mouse', 'keys'] as const;

/** What to do, and what it does. Only those that this player has are shown. */
type Controls = Record<(typeof DEVICES)[number], string[][]>;

export function showHelp(rules: ComponentChildren, controls: Controls, signal: AbortSignal): void {
  const has = { touch: hasTouch(), mouse: hasMouse(), keys: hasKeys() };
  showSheet({ title: words.howToPlay, kind: 'help', signal, isSingle: true }, () => [
    rules,
    DEVICES.filter((device) => has[device]).map((device) => (
      <section class="controls">
        <h2>{words.controls[device]}</h2>
        <ul>
          {controls[device].map(([act, does]) => (
            <li>
              {device === 'keys' ? <kbd>{act}</kbd> : <b>{act}</b>} {does}
            </li>
          ))}
        </ul>
      </section>
    )),
  ]);
}

/** Each is a heading and its text. */
export const paragraphs = (all: string[][]): ComponentChildren =>
  all.map(([title, text]) => (
    <section>
      <h2>{title}</h2>
      <p>{text}</p>
    </section>
  ));
