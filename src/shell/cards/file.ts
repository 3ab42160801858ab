import { words } from '../language/words.ts';
import { button, el } from '../ui/dom.ts';
import { actions, mainButton, openSheet } from './card.ts';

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
  // If the player backs out, or the system refuses, the card is still there.
  const share = (): Promise<void> => navigator.share({ files }).then(card.close, () => {});
  const save = (): void => {
    download(file);
    card.close();
  };
  const card = openSheet(
    { title: words.file.ready, kind: 'file', signal },
    el('p', {}, file.name),
    actions(mainButton(words.file.share, share), button(words.file.download, save)),
  );
}
