import type { Reporter, TestModule } from 'vitest/node';

/** Ends a run by naming what `need` left out. */
export default class LeftOutReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const leftOut = modules.flatMap((module) => [...module.children.allTests()]).filter(lacks);
    for (const name of new Set(leftOut.map(lacks))) {
      const files = leftOut
        .filter((test) => lacks(test) === name)
        .map((test) => test.module.relativeModuleId);
      console.log(`Left out, because this machine lacks ${name}:`);
      for (const file of new Set(files.sort()))
        console.log(`  ${files.filter((other) => other === file).length} in ${file}`);
    }
  }
}

const lacks = (test) => test.meta().lacks;
