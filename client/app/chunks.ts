// Links the chunks that portable-chunks.config.ts makes, whether they came in the document or come as files.
import { SITE_URL } from './address.js';

type Require = (file: string) => object;

declare global {
  interface Window {
    /** Each chunk that has arrived, as the function that runs it and returns its exports. */
    chunks?: Record<string, (require: Require) => object>;
    importChunk: (files: [wanted: string, ...needed: string[]]) => Promise<object>;
  }
}

const arrived = (window.chunks ??= {});
const exported: Record<string, object> = {};
const requireChunk: Require = (file) => (exported[file] ??= arrived[file]!(requireChunk));

// The build puts this in the place of each `import()`.
window.importChunk = async (files) => {
  const missing = files.filter((file) => !(file in arrived));
  // With nothing missing this still waits a turn, in which the site's chunk ends and hands over its exports.
  await Promise.all(missing.map((file) => import(/* @vite-ignore */ SITE_URL + file)));
  return requireChunk(files[0]);
};
