import { LANGUAGES } from '../../shared/languages.js';

/** Filled in by service-worker.config.ts. */
declare const BUILD: {
  /** Changes whenever any of the files does. */
  version: string;
  /** All that a page may load. */
  files: string[];
};

export const { version, files } = BUILD;

/** The files without those of the other languages. */
export function filesFor(language: string | null): string[] {
  const others = Object.keys(LANGUAGES).filter((other) => other !== language);
  return files.filter((file) => !others.some((other) => file.startsWith(`assets/locale-${other}-`)));
}
