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

/** The entry's code, handing its exports to a global. */
function siteScript({ code }: Rolldown.OutputChunk): string {
  return rewrite(
    code,
    EXPORTS,
    (names) => `window.siteExports = ${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')};`,
  );
}

/** Its paths become whole addresses, as Safari ignores `<base>` when a script in the document imports. */
function inlineScript(code: string): string {
  const addressOf = (file: string): string => `new URL('assets/${file}', document.baseURI).href`;
  return `<script type="module">${rewrite(code, SCRIPT_PATHS, addressOf)}</script>`;
}

/**
 * Writes `first-visit.html`, which is `index.html` with the style sheet and the site's script inside it. They then
 * arrive and run during the round trip that fetches the page's own scripts.
 *
 * A script inside a document cannot be imported. So the entry's code moves to `site.js`, and the file that the other
 * scripts import only passes its exports on. They are copied once, so none may change after the entry has run.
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
        const script = siteScript(entry);
        const scriptFile = this.getFileName(
          this.emitFile({ type: 'asset', name: 'site.js', source: script }),
        );
        entry.code = `export const { ${entry.exports.join()} } = window.siteExports;`;

        const index = asset('index.html');
        let html = String(index.source).replace(entry.fileName, scriptFile);
        index.source = html;
        html = rewrite(html, SCRIPT_LINK, () => '');
        html = rewrite(html, STYLE_LINK, (file) => `<style>${String(asset(file).source)}</style>`);
        html = rewrite(html, /(<\/body>)/, (end) => inlineScript(script) + end);
        this.emitFile({ type: 'asset', fileName: 'first-visit.html', source: html });
      },
    },
  };
}
