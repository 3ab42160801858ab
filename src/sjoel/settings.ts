import { setting } from '../shell/settings.ts';

export const easyAim = setting('easyAim', [false, true]);
export const coachOn = setting('coach', [false, true]);
