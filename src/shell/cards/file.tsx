import { words } from '../language/words.ts';
import { Button } from '../ui/controls.tsx';
import { el } from '../ui/dom.ts';
import { showSheet } from './show.tsx';

/** The player has backed out of the share sheet, or it is still open. */
const NO_REFUSAL = ['AbortError', 'InvalidStateError'];

function download(file: File): void {
  const href = URL.createObjectURL(file);
  el('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A download may lead nowhere in an app installed on iOS, so where files can be shared, that comes
 * first. It takes a card, because a share must follow straight on a tap.
 */
export function handOver(file: File, signal: AbortSignal): void {
  const files = [file];
  if (!navigator.canShare?.({ files })) return download(file);
  const save = (): void => {
    download(file);
    card.close();
  };
  // Chrome's `canShare` passes kinds of file, such as .json and .xlsx, that its `share` refuses.
  const share = (): Promise<void> =>
    navigator
      .share({ files })
      .then(card.close, ({ name }: Error) => (NO_REFUSAL.includes(name) ? undefined : save()));
  const card = showSheet({ title: words.file.ready, kind: 'file', signal }, () => [
    <p>{file.name}</p>,
    <div class="actions">
      <Button main onClick={share}>
        {words.file.share}
      </Button>
      <Button onClick={save}>{words.file.download}</Button>
    </div>,
  ]);
}
