export { daily } from './daily-page.ts';
export { ladder } from './ladder-page.ts';
export { lessons } from './lessons-page.ts';
