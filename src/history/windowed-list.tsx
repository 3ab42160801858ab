import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../shell/ui/dom.ts';
import { gameKey } from '../shell/ui/keyboard.ts';

/** Rows beyond each edge, so that a fling or a screen reader does not run into a gap. */
const SPARE = 5;

type Props = { label: string; length: number; rowAt(index: number): VNode };

/**
 * A list that holds only the rows near its window. The style sheet places them, from `--rows` and
 * `--index`, so that their height follows the text size. One row is the list's tab stop, and it
 * stays however far it is scrolled away, so that the focus is never lost. Enter follows its link.
 */
export function WindowedList({ label, length, rowAt }: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [inView, setInView] = useState(0);
  const [stop, setStop] = useState({ index: 0, isByKey: false });

  function measure(): void {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = scroller.current ?? {};
    if (scrollHeight === 0) return;
    setTop(Math.floor((scrollTop * length) / scrollHeight));
    setInView(Math.ceil((clientHeight * length) / scrollHeight));
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const box of [scroller.current, scroller.current?.firstElementChild])
      if (box) observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, [length]);
  useLayoutEffect(() => {
    if (!stop.isByKey) return;
    const row = scroller.current?.querySelector<HTMLElement>('[tabindex="0"]');
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
    measure();
  }, [stop]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') (event.target as Element).querySelector('a')?.click();
    const page = Math.max(inView - 1, 1);
    const step = {
      arrowdown: 1,
      arrowup: -1,
      pagedown: page,
      pageup: -page,
      end: length,
      home: -length,
    }[gameKey(event)];
    if (step === undefined) return;
    event.preventDefault();
    setStop({ index: clamp(stop.index + step, 0, length - 1), isByKey: true });
  }

  const near = Array.from({ length: inView + 2 * SPARE + 1 }, (_, at) => top - SPARE + at);
  // A screen reader goes by the order in the document.
  const shown = [...new Set([stop.index, ...near])]
    .filter((index) => index >= 0 && index < length)
    .toSorted((a, b) => a - b);
  return (
    <div class="scroller" ref={scroller} onScroll={measure}>
      <ul role="list" aria-label={label} style={{ '--rows': length }} onKeyDown={onKeyDown}>
        {shown.map((index) => (
          <li
            key={index}
            tabIndex={index === stop.index ? 0 : -1}
            aria-posinset={index + 1}
            aria-setsize={length}
            style={{ '--index': index }}
            onFocus={() => index !== stop.index && setStop({ index, isByKey: false })}
          >
            {rowAt(index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
