import { defineConfig, type Plugin } from 'vite';

const GAME_SERVER = 'http://127.0.0.1:3001';

/** Each with all that it imports. A few files compress far better than the twenty that a game would load. */
const CHUNKS = [
  {
    name: 'site',
    test: /\/(client\/main|hanoi-board|game-parts|dead-end|name-field|player-name|quantity|room-code|format|connection\/api)\.ts/,
  },
  { name: 'fields', test: /\/components\/(fields|stepper|pace-stepper)\.ts/ },
  { name: 'room', test: /\/room-page\.ts/ },
  { name: 'lobby', test: /\/lobby-view\.ts/ },
];

/** Socket.IO bundles every transport, whichever are asked for. The server does not offer this one. */
const withoutWebTransport: Plugin = {
  name: 'without-webtransport',
  load: {
    filter: { id: /engine\.io-client\/.*\/webtransport\.js$/ },
    handler: () => 'export const WT = null;',
  },
};

export default defineConfig({
  // Relative addresses let one build serve under any sub-path.
  base: './',
  plugins: [withoutWebTransport],
  build: {
    outDir: '../dist/pages',
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  server: {
    port: 3000,
    proxy: { '/api': { target: GAME_SERVER }, '/socket.io': { target: GAME_SERVER, ws: true } },
  },
});
