import { words } from '../language/words.ts';
import { button, el } from '../ui/dom.ts';
import { actions, mainButton, openSheet } from './card.ts';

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
  const card = openSheet(
    { title: words.file.ready, kind: 'file', signal },
    el('p', {}, file.name),
    actions(mainButton(words.file.share, share), button(words.file.download, save)),
  );
}
