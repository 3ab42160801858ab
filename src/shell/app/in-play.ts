// What a game's page needs only once there is a game. An empty title card loads without it.
export { showPauseCard, showRestartCard } from '../cards/pause.tsx';
export { showTwoWindowsCard } from '../cards/two-windows.tsx';
export { Play } from '../play/play.ts';
export { rulesOf, startGame } from '../play/referee.ts';
export { holdLandscape } from '../cards/rotate.tsx';
