// What this view draws only once there is a game, and the first load does without.
export { chalk } from './chalk.ts';
export { zoomIn } from './zoom.ts';
