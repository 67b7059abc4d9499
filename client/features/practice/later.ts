// What practice needs only after its board can be played. It is fetched early, as the network may yet go.
import './finish-screen.js';
import './sitting-panel.js';

export { fetchBest } from './server-bests.js';
