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

/** Modules that are bundled whether they are used or not, and the little that the pages need of each. */
const STAND_INS: [path: RegExp, standIn: string][] = [
  // Nothing is preloaded, so all that is left is to report a part that fails to load.
  [
    /vite\/preload-helper/,
    `export const __vitePreload = (load) => load().catch((error) => {
      dispatchEvent(new Event('vite:preloadError'));
      throw error;
    });`,
  ],
  // The server offers neither WebTransport nor binary payloads.
  [/engine\.io-client\/.*\/webtransport\.js$/, 'export const WT = null;'],
  [/engine\.io-parser\/.*\/base64-arraybuffer\.js$/, 'export const decode = null;'],
  [/socket\.io-parser\/.*\/is-binary\.js$/, 'export const isBinary = () => false, hasBinary = () => false;'],
  [/socket\.io-parser\/.*\/binary\.js$/, 'export const deconstructPacket = null, reconstructPacket = null;'],
];

function replaceModule([path, standIn]: [RegExp, string]): Plugin {
  return {
    name: `replace ${path.source}`,
    enforce: 'pre',
    apply: 'build',
    load: { filter: { id: path }, handler: () => standIn },
  };
}

export default defineConfig({
  // Relative addresses let one build serve under any sub-path.
  base: './',
  plugins: STAND_INS.map(replaceModule),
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
