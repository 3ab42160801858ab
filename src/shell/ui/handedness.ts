import { effect } from '@preact/signals';
import { setting } from '../storage/settings.ts';

export const leftHanded = setting('leftHanded', [false, true]);

/** Each game's styles mirror its layout under this class. */
export function followHandedness(): void {
  effect(() => void document.body.classList.toggle('left-handed', leftHanded.get()));
}
