import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../shared/languages.js';
import type { PageName } from '../../shared/routes.js';

/** The part of Vite's manifest that says what each source became. */
type Manifest = Record<string, { file: string; imports?: string[] }>;

/** The built client's files, and which of them a page needs. */
export class PageFiles {
  private readonly texts = new Map<string, string>();
  private readonly manifest: Manifest;

  constructor(private readonly folder: string) {
    this.manifest = JSON.parse(this.read('chunks.json')) as Manifest;
  }

  read(file: string): string {
    if (!this.texts.has(file)) this.texts.set(file, readFileSync(join(this.folder, file), 'utf8'));
    return this.texts.get(file)!;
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
