import { defineConfig } from 'vite';
import { CHUNKS, compileEarly } from './chunks.config.js';
import { documentTexts } from './document-texts.config.js';
import { firstVisit } from './first-visit.config.js';
import manifest from '../package.json' with { type: 'json' };
import { precompress } from './precompress.config.js';
import { serviceWorker } from './service-worker.config.js';

const GAME_SERVER = 'http://127.0.0.1:3001';

export default defineConfig({
  // Relative addresses let one build serve under any sub-path.
  base: './',
  plugins: [compileEarly(), firstVisit(), documentTexts(), precompress(), serviceWorker()],
  build: {
    outDir: '../dist/pages',
    emptyOutDir: true,
    target: manifest.browserslist.map((query) => query.replace(' >= ', '')),
    cssCodeSplit: false,
    manifest: 'chunks.json',
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Compressing is meant to take its time.
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: { groups: CHUNKS },
        chunkFileNames: ({ facadeModuleId }) =>
          `assets/${facadeModuleId?.includes('/locales/') ? 'locale-' : ''}[name]-[hash].js`,
      },
    },
  },
  server: {
    port: 3000,
    proxy: { '/api': { target: GAME_SERVER }, '/socket.io': { target: GAME_SERVER, ws: true } },
  },
});
