import type { Plugin, Rolldown } from 'vite';

const STYLE_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;
const SCRIPT_LINK = /<script type="module"[^>]*><\/script>/;
const EXPORTS = /export ?(\{[^}]*\});?\s*$/;
const SCRIPT_NAMES = /(?<=["`]\.\/)[\w-]+\.js(?=["`])/g;

/**
 * A script inside a document cannot be imported. So the site's script hands its exports to a global, and the file
 * that the other scripts import only passes them on. Returns the script.
 */
function detach(entry: Rolldown.OutputChunk): string {
  const script = entry.code.replace(
    EXPORTS,
    (_, names: string) => `window.siteExports = ${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')};`,
  );
  entry.code = `export const { ${entry.exports.join()} } = window.siteExports;`;
  return script;
}

/**
 * Writes `first-visit.html`, which is `index.html` with the style sheet and the site's script inside it. They then
 * arrive and run during the round trip that fetches the page's own scripts.
 */
export function firstVisit(): Plugin {
  return {
    name: 'first-visit',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const asset = (file: string): Rolldown.OutputAsset => bundle[file] as Rolldown.OutputAsset;
        const entry = Object.values(bundle).find(
          (file): file is Rolldown.OutputChunk => file.type === 'chunk' && file.isEntry,
        )!;
        const script = detach(entry);
        const scriptFile = entry.fileName.replace('index', 'site');
        const index = asset('index.html');
        index.source = String(index.source).replace(entry.fileName, scriptFile);
        const html = index.source
          .replace(SCRIPT_LINK, '')
          .replace(STYLE_LINK, (_, file: string) => `<style>${String(asset(file).source)}</style>`)
          .replace('</body>', (end) => {
            return `<script type="module">${script.replace(SCRIPT_NAMES, 'assets/$&')}</script>${end}`;
          });
        this.emitFile({ type: 'asset', fileName: scriptFile, source: script });
        this.emitFile({ type: 'asset', fileName: 'first-visit.html', source: html });
      },
    },
  };
}
