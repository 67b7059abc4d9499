import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const STYLE_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;
const SCRIPT_LINK = /<script type="module"[^>]*><\/script>/;
const EXPORTS = /export ?(\{[^}]*\});?\s*$/;
const SCRIPT_PATHS = /["`]\.\/([\w-]+\.js)["`]/g;

/** Fails the build if the bundler's output no longer has the form that is expected. */
function rewrite(text: string, pattern: RegExp, replace: (group: string) => string): string {
  if (text.search(pattern) === -1) throw new Error(`The build has nothing like ${pattern}.`);
  return text.replace(pattern, (_, group: string) => replace(group));
}

function scriptsOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((file) => file.type === 'chunk');
}

/**
 * A script inside a document cannot be imported. So the site's script hands its exports to a global, and the others
 * take them from there. They are copied once, so none may change after the site's script has run.
 */
function shareThroughGlobal(site: Rolldown.OutputChunk, others: Rolldown.OutputChunk[]): void {
  const asObject = (names: string): string => names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1');
  const asPattern = (names = '{}'): string => names.replaceAll(' as ', ':');
  const siteImport = new RegExp(`import(?:(\\{[^}]*\\})from)?"\\./${basename(site.fileName)}";`);
  site.code = rewrite(site.code, EXPORTS, (names) => `window.siteExports = ${asObject(names)};`);
  for (const script of others.filter(({ imports }) => imports.includes(site.fileName))) {
    script.code = rewrite(script.code, siteImport, (names) => `const ${asPattern(names)} = siteExports;`);
    script.imports = script.imports.filter((file) => file !== site.fileName);
  }
}

/** Its paths become whole addresses, as Safari ignores `<base>` when a script in the document imports. */
function inlineScript(code: string): string {
  const addressOf = (file: string): string => `new URL('assets/${file}', document.baseURI).href`;
  return `<script type="module">${rewrite(code, SCRIPT_PATHS, addressOf)}</script>`;
}

/**
 * Writes `first-visit.html`, which is `index.html` with the style sheet and the site's script inside it. They then
 * arrive and run during the round trip that fetches the page's own scripts.
 */
export function firstVisit(): Plugin[] {
  const siteOf = (bundle: Rolldown.OutputBundle): Rolldown.OutputChunk =>
    scriptsOf(bundle).find(({ isEntry }) => isEntry)!;
  return [
    {
      name: 'site-exports',
      apply: 'build',
      // Before Vite lists what each script imports.
      generateBundle: (_, bundle) => shareThroughGlobal(siteOf(bundle), scriptsOf(bundle)),
    },
    {
      name: 'first-visit',
      apply: 'build',
      generateBundle: {
        order: 'post',
        handler(_, bundle) {
          const textOf = (file: string): string => String((bundle[file] as Rolldown.OutputAsset).source);
          let html = rewrite(textOf('index.html'), SCRIPT_LINK, () => '');
          html = rewrite(html, STYLE_LINK, (file) => `<style>${textOf(file)}</style>`);
          html = rewrite(html, /(<\/body>)/, (end) => inlineScript(siteOf(bundle).code) + end);
          this.emitFile({ type: 'asset', fileName: 'first-visit.html', source: html });
        },
      },
    },
  ];
}
