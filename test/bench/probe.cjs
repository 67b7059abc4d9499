// Preloaded into every server under test, ours and the peer's alike, to report what it has used.
const { process } = globalThis;

/** What V8 does by itself in an idle process, but at no set time. */
async function shedGarbage() {
  const session = new (process.getBuiltinModule('inspector/promises').Session)();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // Freed pages go back to the system from another thread.
  await process.getBuiltinModule('timers/promises').setTimeout(1000);
  session.disconnect();
}

process.on('message', async (request) => {
  if (request === 'settled') await shedGarbage();
  const { user, system } = process.cpuUsage();
  process.send({ cpuUs: user + system, kernelUs: system, rssMb: process.memoryUsage.rss() / 1e6 });
});
