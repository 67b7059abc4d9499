import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../shared/languages.js';
import type { PageName } from '../../shared/routes.js';

/** The part of Vite's manifest that says what each source became. */
type Manifest = Record<string, { file: string; imports?: string[] }>;

/** The built client's files, and which of them a page needs. */
export class PageFiles {
  private readonly manifest: Manifest;
  /** All are read at the start, as an upgrade builds anew while the server is running. */
  private readonly contents: Map<string, Buffer>;

  constructor(folder: string) {
    const read = (file: string): Buffer => readFileSync(join(folder, file));
    this.manifest = JSON.parse(read('chunks.json').toString()) as Manifest;
    const files = ['index.html', 'texts.json', ...Object.values(this.manifest).map(({ file }) => file)];
    this.contents = new Map(files.map((file) => [file, read(file)]));
  }

  read(file: string): string {
    return this.contents.get(file)!.toString();
  }

  /** All that the page needs beside the site's script. */
  scriptsFor(page: PageName, language: Language): string[] {
    const endings = [`${page}-page`, `generated/${language}`].map((name) => `/${name}.ts`);
    const sources = new Set(
      Object.keys(this.manifest).filter((source) => endings.some((ending) => source.endsWith(ending))),
    );
    for (const source of sources)
      for (const imported of this.manifest[source]!.imports ?? []) sources.add(imported);
    sources.delete('index.html');
    return Array.from(sources, (source) => this.manifest[source]!.file);
  }
}
