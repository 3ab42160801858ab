import { expose } from 'comlink';
import { sheetApi } from './sheet-api.ts';

expose(sheetApi);
