// Preloaded into every server under test, ours and the peer's alike, to report what it has used.
const { process } = globalThis;

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuUs: user + system, kernelUs: system, rssMb: process.memoryUsage.rss() / 1e6 });
});
