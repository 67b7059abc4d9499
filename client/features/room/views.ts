// What a room shows first. The page fetches this while its socket connects.
import './lobby-view.js';
import './race-view.js';
import './reaction-feed.js';
