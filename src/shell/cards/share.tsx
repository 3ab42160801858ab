import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { words } from '../language/words.ts';
import { Button } from '../ui/controls.tsx';
import { showSheet } from './show.tsx';
import './share.css';

/** The whole address of a route, from wherever the app is served. */
export const linkTo = (route: string): string => new URL(`#/${route}`, location.href).href;

interface Props {
  label: string;
  text: string;
  rows?: number;
  heading?: VNode;
  /** More buttons, beside Copy. */
  children?: ComponentChildren;
}

/** Text that can be copied. If the browser refuses the clipboard, it is left selected. */
export function CopyField({ label, text, rows = 3, heading, children }: Props): VNode {
  const [field, outcome] = [useRef<HTMLTextAreaElement>(null), useSignal('')];
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = words.copied;
    } catch {
      outcome.value = words.copyByHand;
    }
  };
  return (
    <div class="copy">
      {heading}
      <textarea ref={field} readOnly rows={rows} aria-label={label} defaultValue={text} />
      <div class="actions">
        <Button onClick={copy}>{words.copy}</Button>
        {children}
        <span class="aside" aria-live="polite">
          {outcome}
        </span>
      </div>
    </div>
  );
}

/** If the share sheet is left or refused, the text is still there to copy. */
export const ShareButton = (data: ShareData): VNode | null =>
  'share' in navigator ? (
    <Button onClick={() => navigator.share(data).catch(() => {})}>{words.share}</Button>
  ) : null;

export function showShareCard(route: string, signal: AbortSignal, holds = words.shareHow): void {
  showSheet({ title: words.share, kind: 'share', signal }, () => [
    <p>{holds}</p>,
    <CopyField label={words.link} text={linkTo(route)} />,
  ]);
}

/** As a few lines for a chat. */
export function shareLines(label: string, lines: string[], signal: AbortSignal): void {
  showSheet({ title: words.share, kind: 'share', signal }, () => (
    <CopyField label={label} text={lines.join('\n')} rows={lines.length} />
  ));
}
