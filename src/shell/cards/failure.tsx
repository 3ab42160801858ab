import type { Failure } from '../../../worker/contract.ts';
import { Button, Message } from '../ui/controls.tsx';
import { whileWorking } from '../ui/progress.ts';
import { words } from '../language/words.ts';
import { showCard } from './show.tsx';

const FAILURES: Failure[] = ['load', 'silent', 'storage'];

/** Vite tells of each chunk that does not come, before the import rejects with the same error. */
export function watchChunks(): void {
  addEventListener('vite:preloadError', ({ payload }) => (payload.message = FAILURES[0]));
}

/** An error's own message is in English, so only that of an unforeseen one is shown. */
export function showFailureCard(error: unknown, signal: AbortSignal): void {
  const cause =
    FAILURES.find((each) => error instanceof Error && error.message === each) ?? 'other';
  showCard({ title: words.failed, kind: 'question', signal }, () => (
    <>
      <Message text={words.failures[cause]} />
      {cause === 'other' && <p class="aside" lang="en" children={String(error)} />}
      <p>{words.failedAdvice}</p>
      <div class="actions">
        <Button main onClick={() => location.reload()} children={words.tryAgain} />
      </div>
    </>
  ));
}

/** For a card that must first be loaded. */
export function openLater(opening: Promise<unknown> | void, signal: AbortSignal): void {
  whileWorking(words.working, async () => opening, signal).catch((error: unknown) =>
    showFailureCard(error, signal),
  );
}

export function showLinkRefusal(reason: string, leave: () => void, signal: AbortSignal): void {
  showCard({ title: words.badLink, kind: 'question', signal }, () => (
    <>
      <Message text={reason} />
      <div class="actions">
        <Button main onClick={leave} children={words.toTitle} />
      </div>
    </>
  ));
}
