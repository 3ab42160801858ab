// The browser's own Print gives the results. The button opens a card with the other papers.
import { showSheet } from '../../shell/cards/show.tsx';
import { Button } from '../../shell/ui/controls.tsx';
import { mount } from '../../shell/ui/mount.ts';
import { eventAt } from '../device.ts';
import { handicapsAt } from './handicaps.ts';
import { papersOf, Printed, type Paper } from './paper.tsx';
import { resultWords as text } from './words.ts';

/** Gives what opens the card. */
export function printerFor(key: string, signal: AbortSignal): () => void {
  const [event, handicaps] = [eventAt(key), handicapsAt(key, signal)];
  let chosen: Paper = 'results';
  let remove: (() => void) | undefined;
  function lay(): void {
    remove?.();
    if (!event.value) return;
    const sheet = (
      <div class="score-sheet paper">
        <Printed paper={chosen} event={event.value} handicaps={handicaps.value} />
      </div>
    );
    remove = mount(sheet, document.body, signal);
  }
  addEventListener('beforeprint', lay, { signal });
  // A phone lays its preview out again after `afterprint`, so the choice holds until the page is used again.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => (chosen = 'results'), { signal });

  return () =>
    void showSheet({ title: text.print, kind: 'score-sheet papers', signal }, (card) =>
      (event.value ? papersOf(event.value) : []).map(([paper, label]) => (
        <Button
          onClick={() => {
            card.close();
            chosen = paper;
            lay();
            print();
          }}
        >
          {label}
        </Button>
      )),
    );
}
