// The browser's own Print gives the results. The button opens a card with the other papers.
import { render } from 'preact';
import { showSheet } from '../../shell/cards/show.tsx';
import { Button } from '../../shell/ui/controls.tsx';
import { eventAt } from '../device.ts';
import { handicapsAt } from './handicaps.ts';
import { papersOf, Printed, type Paper } from './paper.tsx';
import { resultWords as text } from './words.ts';

/** Gives what opens the card. */
export function printerFor(key: string, signal: AbortSignal): () => void {
  const [event, handicaps] = [eventAt(key), handicapsAt(key, signal)];
  const sheet = Object.assign(document.createElement('div'), { className: 'score-sheet paper' });
  let chosen: Paper = 'results';
  function lay(): void {
    if (!event.value) return sheet.remove();
    render(<Printed paper={chosen} event={event.value} handicaps={handicaps.value} />, sheet);
    document.body.append(sheet);
  }
  addEventListener('beforeprint', lay, { signal });
  // A phone lays its preview out again after `afterprint`, so the choice holds until the page is used again.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => (chosen = 'results'), { signal });
  signal.addEventListener('abort', () => sheet.remove());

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
