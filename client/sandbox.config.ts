import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import pyodide from 'pyodide/package.json' with { type: 'json' };
import { build, type Plugin, type Rolldown } from 'vite';
import { NOTICES } from './service-worker.config.js';

const SCRIPT = '?script';
const PYTHON_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

/** Pyodide's package has no licence file, so the build writes only its heading. */
const PYTHON_NOTICE = `

Pyodide's files are served unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Their source is at https://github.com/pyodide/pyodide/tree/${pyodide.version}

They contain CPython and its standard library, Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
Its licence, and those of the software that it incorporates, are at https://docs.python.org/3/license.html

They were built with Emscripten and contain its runtime, Copyright (c) 2010-2014 Emscripten authors, under the MIT
licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE`;

/** The sandbox can fetch nothing, so its workers are handed to it as text: `import script from './worker.ts?script'`. */
export function sandbox(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  const pythonBytes = PYTHON_FILES.reduce((sum, file) => sum + statSync(resolve(`pyodide/${file}`)).size, 0);
  return {
    name: 'sandbox',
    enforce: 'pre',
    config: () => ({ define: { PYTHON_BYTES: pythonBytes } }),
    // In development Vite would add an import of its own to Python's scripts, which the sandbox cannot fetch.
    configureServer({ middlewares }) {
      middlewares.use(({ url }, response, next) => {
        const file = PYTHON_FILES.find((name) => url?.endsWith(`/pyodide/${name}`));
        if (file) response.end(readFileSync(resolve(`pyodide/${file}`)));
        else next();
      });
    },
    async load(id) {
      if (!id.endsWith(SCRIPT)) return null;
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        build: {
          write: false,
          target: this.environment.config.build.target,
          lib: { entry: id.slice(0, -SCRIPT.length), formats: ['es'] },
        },
      })) as [Rolldown.RolldownOutput];
      for (const file of output[0].moduleIds) this.addWatchFile(file.replace(/\?.*/, ''));
      return `export default ${JSON.stringify(output[0].code)}`;
    },
    writeBundle({ dir }) {
      const file = join(dir!, NOTICES);
      writeFileSync(file, readFileSync(file, 'utf8').replace(/^## pyodide .*/m, `$&${PYTHON_NOTICE}`));
    },
  };
}
