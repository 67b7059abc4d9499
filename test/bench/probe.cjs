// Preloaded into every server under test, ours and the peer's alike, to report what it has used.
const { process } = globalThis;
const sockets = new Set();
let closedBytes = 0;

if (process.send && process.getBuiltinModule('worker_threads').isMainThread) {
  process.getBuiltinModule('diagnostics_channel').subscribe('net.server.socket', ({ socket }) => {
    sockets.add(socket);
    socket.once('close', () => {
      closedBytes += socket.bytesWritten;
      sockets.delete(socket);
    });
  });
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    const bytes = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, closedBytes);
    process.send({ cpuUs: user + system, kernelUs: system, bytes, rssMb: process.memoryUsage.rss() / 1e6 });
  });
}
