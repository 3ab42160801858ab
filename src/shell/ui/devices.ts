// What the player has to play with. A tablet may have keys, and a laptop a touch screen.
import { signal } from '@preact/signals';

/** A pen counts as a finger. */
export type Device = 'finger' | 'mouse' | 'keys';

const used = new Set<Device>();
const latest = signal<Device | null>(null);

const isHandheld = (): boolean => matchMedia('(pointer: coarse)').matches;

export const deviceInUse = (): Device => latest.value ?? (isHandheld() ? 'finger' : 'mouse');

export const hasTouch = (): boolean =>
  used.has('finger') || matchMedia('(any-pointer: coarse)').matches;

export const hasMouse = (): boolean => used.has('mouse') || !isHandheld();

/** No browser tells of a keyboard, so a tablet has none until a key is pressed. */
export const hasKeys = (): boolean => used.has('keys') || !isHandheld();

export function watchDevices(): void {
  const note = (device: Device): void => void used.add((latest.value = device));
  const onPointer = ({ pointerType }: PointerEvent): void =>
    note(pointerType === 'mouse' ? 'mouse' : 'finger');
  const onKey = ({ target }: KeyboardEvent): void => {
    // Typing may be done on the screen.
    if (!(target instanceof Element && target.matches('input:read-write, textarea'))) note('keys');
  };
  addEventListener('pointerdown', onPointer, true);
  addEventListener('keydown', onKey, true);
}
