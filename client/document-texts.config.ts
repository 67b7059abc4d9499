import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';

/** Writes `texts.json`, from which the server takes a page's title and preview in the reader's language. */
export function documentTexts(): Plugin {
  return {
    name: 'document-texts',
    apply: 'build',
    async generateBundle() {
      const file = join(this.environment.config.root, 'locales/document-texts.ts');
      const { module } = await runnerImport<{ default: object }>(file);
      this.emitFile({ type: 'asset', fileName: 'texts.json', source: JSON.stringify(module.default) });
    },
  };
}
