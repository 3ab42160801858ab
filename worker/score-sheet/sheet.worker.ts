import { expose } from 'comlink';
import { clerk } from './clerk.ts';

expose(clerk);
