/** SIGHUP is a terminal that closes. */
const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;
/** What npm or npx was asked to run, when that is this command alone and in the foreground. */
const OWN_SCRIPT = /^['"]?(hanoi-race|node dist\/server\/cli\/main\.js)\b[^&]*$/;
const WATCH_MS = 100;
/** Read before the server starts, in case the parent goes meanwhile. */
const PARENT = process.ppid;

/** Calls `stop` once, in whichever way this process is told to end. */
export function onStopRequest(stop: () => void): void {
  const requested = new Promise<void>((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
    // npm passes a signal to the shell that it runs a script in, and Debian's dies without passing it on.
    if (OWN_SCRIPT.test(process.env.npm_lifecycle_script ?? '')) {
      setInterval(() => {
        if (process.ppid !== PARENT) resolve();
      }, WATCH_MS);
    }
  });
  void requested.then(stop);
}
