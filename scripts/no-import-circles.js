// An ESLint rule against import circles. Unlike the published ones that run on Node 20, it counts types too.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** @type {Map<string, string[]>} */
const known = new Map();

/** The project's own files that `file` imports. @param {string} file @returns {string[]} */
function importsOf(file) {
  const imports =
    known.get(file) ??
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
      .map(({ fileName }) => resolve(dirname(file), fileName.replace(/\.js$/, '.ts')))
      .filter(existsSync);
  known.set(file, imports);
  return imports;
}

/** The shortest chain of imports from `start` back to it. @param {string} start @returns {string[] | undefined} */
function circleFrom(start) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    for (const next of importsOf(file)) {
      if (next === start) return [...chain, start];
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export default {
  create: (context) => ({
    Program(node) {
      const circle = circleFrom(context.filename)?.map((file) => relative(context.cwd, file));
      if (circle) context.report({ node, message: `Imports form a circle: ${circle.join(' -> ')}` });
    },
  }),
};
