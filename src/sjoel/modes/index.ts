export { daily } from './daily-page.ts';
export { ladder } from './ladder-page.tsx';
export { lessons } from './lessons-page.tsx';
