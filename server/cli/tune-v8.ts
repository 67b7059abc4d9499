import { executionAsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';

const keptAlive: object[] = [];

/** Suits V8's garbage collector to a server that handles thousands of tiny messages a second. */
export function tuneV8(): void {
  // It would let garbage pile up to several times the live heap. Little of ours is old, so this costs little.
  setFlagsFromString('--heap-growing-percent=25');
  // When a collection finds no object of some shape, V8 forgets the shape. Code that makes one for each message, such
  // as `process.nextTick`, then stays several times slower.
  setFlagsFromString('--retain-maps-for-n-gc=1000');
  // An idle server's collections ignore that flag, so one of `nextTick`'s objects is kept for good.
  process.nextTick(() => keptAlive.push(executionAsyncResource()));
}
