import { defineConfig } from 'vite';

// Loaded from a few files, not a thousand, the server starts in half the time and holds less memory.
export default defineConfig({
  // The drivers load native parts as they run, and the headless client needs its library installed in any case.
  // A pino transport would look for files of its own, so pino would have to stay out too.
  ssr: { noExternal: true, external: ['@photostructure/sqlite', 'pg', 'socket.io-client'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../dist/server',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { 'cli/main': 'cli/main.ts', 'sqlite-worker': 'database/sqlite-worker.ts' },
      output: {
        chunkFileNames: '[name]-[hash].js',
        // V8 keeps a script's text, at two bytes a character if any one needs that.
        comments: false,
        charset: 'ascii',
        // V8 folds a constant into compiled code only if it is still a `const`.
        topLevelVar: false,
      },
    },
  },
});
