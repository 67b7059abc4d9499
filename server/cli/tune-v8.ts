import { executionAsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';

const keptAlive: object[] = [];

/** Suits V8's garbage collector to a server that handles thousands of tiny messages a second. */
export function tuneV8(): void {
  // It would let garbage pile up to several times the live heap. Little of ours is old, so this costs little.
  setFlagsFromString('--heap-growing-percent=25');
  // It forgets the shape of objects that are all gone, and the code in Node and `ws` that makes one for each message
  // then stays several times slower. An idle server's collections ignore the flag, so one of Node's is kept too.
  setFlagsFromString('--retain-maps-for-n-gc=1000');
  process.nextTick(() => keptAlive.push(executionAsyncResource()));
}
