// Lines that show above all else, and never take a touch.
import { signal, type ReadonlySignal } from '@preact/signals';
import { createRef, type VNode } from 'preact';
import { mount } from './mount.ts';

interface Notice {
  text: string;
  topic: string;
  /** How far the work is, once that is known. */
  share?: ReadonlySignal<number | null>;
}

const notices = signal<Notice[]>([]);
const shelf = createRef<HTMLDivElement>();

const Notices = (): VNode => (
  <div class="notices" aria-live="polite" popover="manual" ref={shelf}>
    {notices.value.map((notice) => (
      <p key={notice} data-topic={notice.topic}>
        {notice.text}
        {typeof notice.share?.value === 'number' && (
          <progress value={notice.share.value} aria-label={notice.text} />
        )}
      </p>
    ))}
  </div>
);

function withdraw(isDone: (notice: Notice) => boolean): void {
  notices.value = notices.peek().filter((notice) => !isDone(notice));
}

/** It replaces any on its topic. Gives what takes it away. */
function post(notice: Notice): () => void {
  withdraw(({ topic }) => topic === notice.topic);
  notices.value = [...notices.peek(), notice];
  if (!shelf.current) mount(<Notices />, document.body);
  liftNotices();
  return () => withdraw((each) => each === notice);
}

/** Showing them anew lifts them over any card that has opened since. */
export function liftNotices(): void {
  shelf.current?.hidePopover?.();
  shelf.current?.showPopover?.();
}

/** A notice that goes by itself. */
export function notify(text: string, topic = text): void {
  setTimeout(post({ text, topic }), 2500 + 50 * text.length);
}

/** A notice with a turning sign. Gives what takes it away. */
export const showWork = (text: string, share?: Notice['share']): (() => void) =>
  post({ text, topic: 'work', share });

/** A notice that stays, until null takes it away. */
export function warn(text: string | null): void {
  const isWarning = ({ topic }: Notice): boolean => topic === 'warning';
  if (text === (notices.peek().find(isWarning)?.text ?? null)) return;
  if (text === null) withdraw(isWarning);
  else post({ text, topic: 'warning' });
}
