import type { RequestHandler } from 'express';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join, relative, sep } from 'node:path';

/** The build writes `NAME.br` and `NAME.gzip` beside each file of text. The smallest comes first. */
const ENCODINGS = ['br', 'gzip'];
/** A file in `assets` has its content's hash in its name. */
const FOR_GOOD = 'public, max-age=31536000, immutable';
/** Python's files are large, and many servers are never asked for them. */
const PYTHON = /^(pyodide|python_stdlib)\b/;

interface PageFile {
  content: Buffer;
  etag: string;
}

/** By their paths below the site's root, such as `/icon.svg`. */
export type PageFiles = Map<string, () => PageFile>;

function readPageFile(file: string): PageFile {
  const content = readFileSync(file);
  return { content, etag: `"${createHash('sha256').update(content).digest('base64url').slice(0, 16)}"` };
}

/**
 * Each is read once, so a crowd costs no disk. All but Python's are read at the start, so an upgrade may build anew
 * while the server runs.
 */
export function readPageFiles(): PageFiles {
  const folder = dirname(createRequire(import.meta.url).resolve('#dist/pages/index.html'));
  const files: PageFiles = new Map();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    let kept = PYTHON.test(entry.name) ? undefined : readPageFile(file);
    files.set(`/${relative(folder, file).replaceAll(sep, '/')}`, () => (kept ??= readPageFile(file)));
  }
  return files;
}

export function sendPageFiles(files: PageFiles): RequestHandler {
  return (request, response, next): void => {
    const { path } = request;
    if (!files.has(path)) return next();
    const encoding = ENCODINGS.find((name) => files.has(`${path}.${name}`) && request.acceptsEncodings(name));
    const { content, etag } = files.get(encoding ? `${path}.${encoding}` : path)!();
    if (encoding) response.set('content-encoding', encoding);
    response
      .type(extname(path))
      .set({
        etag,
        vary: 'accept-encoding',
        'cache-control': path.startsWith('/assets/') ? FOR_GOOD : 'no-cache',
      })
      .send(content);
  };
}
