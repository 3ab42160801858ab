import { setting, settingChanges } from '../storage/settings.ts';

export const leftHanded = setting('leftHanded', [false, true]);

/** Each game's styles mirror its layout under this class. */
export function followHandedness(): void {
  const mark = (): void => void document.body.classList.toggle('left-handed', leftHanded.get());
  settingChanges.addEventListener('change', mark);
  mark();
}
