import type { VNode } from 'preact';
import { Button } from '../../shell/ui/controls.tsx';
import type { Connection } from '../connection.ts';
import { words } from '../words.ts';
import './together.css';

/** Hidden while all is well. */
export function ConnectionNote({ connection }: { connection: Connection }): VNode {
  const { isUp, refusal } = connection;
  return (
    <div class="connection" hidden={isUp}>
      <p class={refusal ? 'message' : 'aside'} aria-live="polite">
        {!isUp && (refusal ? words.refused[refusal] : words.connecting)}
      </p>
      {refusal && <Button onClick={() => connection.open()}>{words.connectAgain}</Button>}
    </div>
  );
}
