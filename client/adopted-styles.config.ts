import type { Plugin } from 'vite';

const PREFIX = '\0adopted:';
/** Keeps Vite from taking the module for a style sheet. */
const SUFFIX = '.js';

/**
 * Makes `import './name.css'` bring the styles along in the script. A page then reads only the styles of its own
 * parts, and they cost it no request.
 */
export function adoptedStyles(): Plugin {
  return {
    name: 'adopted-styles',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith('.css') || !importer?.endsWith('.ts')) return null;
      return PREFIX + (await this.resolve(source, importer))!.id + SUFFIX;
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const file = id.slice(PREFIX.length, -SUFFIX.length);
      // Safari 16 loses sheets when the list is assigned to, but not with `push` (WebKit bug 254844).
      return `
        import { unsafeCSS } from 'lit';
        import styles from ${JSON.stringify(`${file}?inline`)};
        document.adoptedStyleSheets.push(unsafeCSS(styles).styleSheet);`;
    },
  };
}
