import { setting } from '../shell/settings.ts';

export const coachOn = setting('coach', [false, true]);
