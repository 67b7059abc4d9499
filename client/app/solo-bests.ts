import { Stored } from './storage.js';

/** This browser's best solo time in milliseconds, for each start position. */
export const soloBests = new Stored<Record<string, number>>('solo-bests', {});
