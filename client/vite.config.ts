import { defineConfig } from 'vite';

const GAME_SERVER = 'http://127.0.0.1:3001';

export default defineConfig({
  // Relative addresses let one build serve under any sub-path.
  base: './',
  build: {
    outDir: '../dist/pages',
    emptyOutDir: true,
    cssCodeSplit: false,
  },
  server: {
    port: 3000,
    proxy: { '/api': { target: GAME_SERVER }, '/socket.io': { target: GAME_SERVER, ws: true } },
  },
});
