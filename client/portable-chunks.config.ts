// A module inside a document cannot be imported. So each chunk is rewritten as a plain script, which works the same
// in a document and in a file. app/chunks.ts links them in the browser.
import { posix } from 'node:path';
import { parseSync, Visitor, type ESTree, type Plugin, type Rolldown } from 'vite';

/** Has Chromium compile the whole script at once, which is quicker than function by function. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** The chunk's file and those of all that it needs, but for the site's chunk, which is always there. */
function filesFor(file: string, bundle: Rolldown.OutputBundle): string[] {
  const chunkIn = (name: string): Rolldown.OutputChunk => bundle[name] as Rolldown.OutputChunk;
  const found = new Set([file]);
  for (const one of found) for (const imported of chunkIn(one).imports) found.add(imported);
  return [...found].filter((one) => !chunkIn(one).isEntry);
}

function asScript({ code, fileName, isEntry }: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle): string {
  const textOf = ({ start, end }: ESTree.Span): string => code.slice(start, end);
  const fileOf = (quoted: ESTree.Span): string =>
    posix.join(posix.dirname(fileName), textOf(quoted).slice(1, -1));
  const edits: [ESTree.Span, string][] = [];
  const exported: string[] = [];

  const refuse = (node: ESTree.Span): never => {
    throw new Error(`${fileName} cannot be made portable: ${textOf(node)}`);
  };

  new Visitor({
    ImportNamespaceSpecifier: refuse,
    ExportAllDeclaration: refuse,
    ExportDefaultDeclaration: refuse,
    ImportDeclaration(node) {
      const names = node.specifiers.map(
        (one) => `${'imported' in one ? textOf(one.imported) : 'default'}:${one.local.name}`,
      );
      edits.push([node, `const{${names.join()}}=require("${fileOf(node.source)}");`]);
    },
    ImportExpression(node) {
      const file = fileOf(node.source);
      if (file in bundle) edits.push([node, `importChunk(${JSON.stringify(filesFor(file, bundle))})`]);
    },
    ExportNamedDeclaration(node) {
      if (node.declaration ?? node.source) refuse(node);
      exported.push(...node.specifiers.map((one) => `${textOf(one.exported)}:${textOf(one.local)}`));
      edits.push([node, '']);
    },
    MetaProperty(node) {
      // Vite wants `import.meta` only for preloading, which is off.
      if (node.meta.name === 'import') edits.push([node, '({})']);
    },
  }).visit(parseSync(fileName, code).program);

  const body = edits.reduceRight(
    (text, [{ start, end }, to]) => text.slice(0, start) + to + text.slice(end),
    code,
  );
  const slot = `(self.chunks??={})["${fileName}"]`;
  const script = isEntry
    ? `(function(){${body};${slot}=()=>({${exported.join()}})})()`
    : `${slot}=(function(require){${body};return{${exported.join()}}})`;
  return `${COMPILE_HINT}\n"use strict";${script}`;
}

export function portableChunks(): Plugin {
  return {
    name: 'portable-chunks',
    apply: 'build',
    // Browsers keep a file for good, so a change to its form must change its name.
    augmentChunkHash: () => [asScript, filesFor, COMPILE_HINT].join(),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk') file.code = asScript(file, bundle);
      },
    },
  };
}
