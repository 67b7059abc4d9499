// Preloaded into a measured process, to report what it used on file descriptor 3.
const { process } = globalThis;
process.on('exit', () =>
  process.getBuiltinModule('fs').writeSync(3, JSON.stringify(process.resourceUsage())),
);
