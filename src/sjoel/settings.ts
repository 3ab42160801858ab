import { setting } from '../shell/storage/settings.ts';

export const coachOn = setting('coach', [false, true]);
