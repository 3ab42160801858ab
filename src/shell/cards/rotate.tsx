import { lockOrientation } from '../app/orientation.ts';
import { Button } from '../ui/controls.tsx';
import { words } from '../language/words.ts';
import { showCard } from './show.tsx';
import './rotate.css';

/** What else there is to do than to turn. */
interface Ways {
  /** Those that can be played upright. */
  views: { title: string; go(): void }[];
  leave(): void;
}

/** Gives the way to close it. A tall desktop window cannot be turned, so it gets other advice. */
function showRotateCard(why: string, { views, leave }: Ways, signal: AbortSignal): () => void {
  const turnable = matchMedia('(pointer: coarse)').matches;
  const title = turnable ? words.rotate : words.widen;
  return showCard({ title, kind: 'rotate', signal, topmost: true }, () => (
    <>
      <svg viewBox="0 0 120 90" aria-hidden="true">
        <rect x={12} y={8} width={44} height={74} rx={6} opacity={0.35} />
        <rect x={34} y={38} width={74} height={44} rx={6} />
        <path d={turnable ? 'M66 10q26 0 28 20m-7-6l7 7 6-8' : 'M66 22h36m-7-7l7 7-7 7'} />
      </svg>
      <p>{why}</p>
      <div class="actions">
        {views.map((view) => (
          <Button main onClick={view.go} children={words.goOnIn(view.title)} />
        ))}
        <Button onClick={leave}>{words.toTitle}</Button>
      </div>
    </>
  )).close;
}

/** Keeps a game in landscape until the signal aborts: by a lock if allowed, or else by a card. */
export function holdLandscape(why: string, ways: Ways, signal: AbortSignal): void {
  lockOrientation('landscape', signal);
  const upright = matchMedia('(orientation: portrait)');
  let closeCard: (() => void) | undefined;
  const follow = (): void => {
    closeCard?.();
    closeCard = upright.matches ? showRotateCard(why, ways, signal) : undefined;
  };
  upright.addEventListener('change', follow, { signal });
  follow();
}
