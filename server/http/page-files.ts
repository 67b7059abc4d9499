import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../shared/languages.js';
import type { PageName } from '../../shared/routes.js';

/** The part of Vite's manifest that says what each source became. */
type Manifest = Record<string, { file: string; imports?: string[] }>;

/** Tells which scripts a page needs, so that a browser can fetch them all in one round trip. */
export class PageFiles {
  private readonly manifest: Manifest;

  constructor(folder: string) {
    this.manifest = JSON.parse(readFileSync(join(folder, 'chunks.json'), 'utf8')) as Manifest;
  }

  scriptsFor(page: PageName, language: Language): string[] {
    const endings = [`${page}-page`, `generated/${language}`].map((name) => `/${name}.ts`);
    const sources = Object.keys(this.manifest).filter((source) =>
      endings.some((ending) => source.endsWith(ending)),
    );
    return Array.from(this.withImports(sources), (source) => this.manifest[source]!.file);
  }

  private withImports(sources: string[]): Set<string> {
    const found = new Set(sources);
    for (const source of found)
      for (const imported of this.manifest[source]!.imports ?? []) found.add(imported);
    return found;
  }
}
