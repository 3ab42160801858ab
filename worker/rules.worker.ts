import { expose } from 'comlink';
import { referee } from './referee.ts';

expose(referee);
