import { describe, expect, test } from 'vitest';
import { player } from './recorded.js';
import { useDatabases } from './servers.js';

const [ada, lin, sam] = [player('Ada'), player('Lin'), player('Sam')];

describe.each(useDatabases())('on $name', ({ start }) => {
  test('/watch is offered the newest solves of listed players, and never a daily', async () => {
    const { ask, call, recordSolve } = await start();
    await call('PUT me/listing', ada);
    await call('PUT me/listing', lin);
    const adas = await recordSolve([{ ...ada, timeMs: 2000 }]);
    const lins = await recordSolve([{ ...lin, timeMs: 5000 }], { start: 'AAAA' });
    await recordSolve([{ ...sam, timeMs: 1000 }]);
    const { day } = await ask('daily', ada);
    await recordSolve([{ ...ada, timeMs: 1500 }], { start: 'ABCAB', mode: 'daily', day });
    expect((await ask(`leaderboards/${day}`)).entries).toHaveLength(1);
    expect(await ask('watch/solves', ada)).toEqual({ solveIds: [lins, adas] });

    await call('DELETE me/listing', lin);
    expect(await ask('watch/solves')).toEqual({ solveIds: [adas] });
  });
});
