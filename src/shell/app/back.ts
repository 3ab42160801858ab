const IN_PLAY = 'in-play';

/**
 * Makes the browser's Back go from play to the title card, rather than out of the app.
 * Gives the function to call as play begins.
 */
export function catchBack(leavePlay: () => boolean, signal: AbortSignal): () => void {
  const route = location.hash.split('/')[1];
  let onPlayEntry = history.state === IN_PLAY;
  const onMove = (): void => {
    const left = onPlayEntry && history.state !== IN_PLAY && location.hash === `#/${route}`;
    onPlayEntry = history.state === IN_PLAY;
    // If play had ended already, this step would seem to do nothing, so it takes the next too.
    if (left && !leavePlay()) history.back();
  };
  addEventListener('popstate', onMove, { signal });
  return () => {
    if (!onPlayEntry) history.pushState(IN_PLAY, '');
    onPlayEntry = true;
  };
}
