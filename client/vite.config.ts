import { defineConfig } from 'vite';
import { adoptedStyles } from './adopted-styles.config.js';
import { CHUNKS } from './chunks.config.js';
import { documentTexts } from './document-texts.config.js';
import manifest from '../package.json' with { type: 'json' };
import { portableChunks } from './portable-chunks.config.js';
import { precompress } from './precompress.config.js';
import { serviceWorker } from './service-worker.config.js';

const GAME_SERVER = 'http://127.0.0.1:3001';

export default defineConfig({
  // Relative addresses let one build serve under any sub-path.
  base: './',
  plugins: [adoptedStyles(), portableChunks(), documentTexts(), precompress(), serviceWorker()],
  build: {
    outDir: '../dist/pages',
    emptyOutDir: true,
    target: manifest.browserslist.map((query) => query.replace(' >= ', '')),
    cssCodeSplit: false,
    manifest: 'chunks.json',
    modulePreload: false,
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
