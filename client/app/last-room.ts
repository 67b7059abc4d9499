import { Stored } from './storage.js';

/** The room in which this browser last had a part, so that the home page can lead back to it. */
export const lastRoom = new Stored<{ code?: string }>('last-room', {});
