import { readFileSync } from 'node:fs';

const MANUAL = readFileSync(new URL('../../docs/deploy.md', import.meta.url), 'utf8');

/** The first block of `language` in docs/deploy.md, so that tests run what operators copy. */
export const documented = (language: string) => MANUAL.split(`\`\`\`${language}\n`)[1].split('```')[0];
