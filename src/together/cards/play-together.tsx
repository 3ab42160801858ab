import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { TOGETHER } from '../../shell/app/address.ts';
import { words } from '../../shell/language/words.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { findRelay } from '../relay.ts';

/** It opens a room for that game's route, and is there only once a relay has answered. */
export function PlayTogether({ route, mayGo }: { route: string; mayGo?(): boolean }): VNode | null {
  const hasRelay = useSignal(false);
  useEffect(() => {
    void findRelay().then((found) => (hasRelay.value = typeof found !== 'string'));
  }, [hasRelay]);
  const go = (): void => {
    if (mayGo?.() ?? true) location.hash = `#/${route}/${TOGETHER}`;
  };
  return hasRelay.value ? <Button onClick={go}>{words.playTogether}</Button> : null;
}
