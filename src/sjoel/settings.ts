import { setting } from '../shell/settings.ts';

export const easyAim = setting('easyAim', [false, true]);
