import { expect, test } from 'vitest';
import { callStack } from './call-stack.js';

test('it is the stack of a real recursion at every move, with the times at which each step ends', () => {
  const stacks = [];
  function hanoi(disks, from, to, spare, outer) {
    if (disks === 0) return;
    const steps = {
      park: (stack) => hanoi(disks - 1, from, spare, to, stack),
      move: (stack) => stacks.push(stack),
      bring: (stack) => hanoi(disks - 1, spare, to, from, stack),
    };
    const calls = Object.entries(steps).map(([step, run]) => {
      const call = { disks, from, to, spare, step, stepStartsAt: BigInt(stacks.length) };
      run([...outer, call]);
      return Object.assign(call, { stepEndsAt: BigInt(stacks.length) });
    });
    for (const call of calls) call.endsAt = BigInt(stacks.length);
  }
  hanoi(5, 1, 2, 0, []);
  expect(stacks.map((_, moves) => callStack(5, 1, 2, BigInt(moves)))).toEqual(stacks);
  expect(callStack(5, 1, 2, 31n)).toEqual([]);
});
