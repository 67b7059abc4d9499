import { describe, expect, test } from 'vitest';
import { playerIdOf } from '../../server/identity.js';
import { sweep } from '../../server/sweep.js';
import { editOf } from '../../shared/progress/program.js';
import { MAX_PROGRAM_CHARACTERS, NO_PROGRESS } from '../../shared/progress/progress.js';
import { DAY_MS } from '../../shared/records/day.js';
import { player } from './recorded.js';
import { useDatabases } from './servers.js';

const ada = player('Ada');
const programOf = (source, key = 'loop/python') => ({
  programs: { [key]: editOf([], 'writer-one', source, 1) },
});

describe.each(useDatabases())('on $name', ({ start }) => {
  test('progress adds up, is bounded and exported, and no device brings it back after a deletion', async () => {
    const { ask, call, dump, skip, services } = await start();
    const add = (gain, more = {}) =>
      ask('POST me/progress', ada, { progress: { ...NO_PROGRESS, ...gain }, ...more });
    expect(await ask('me/progress', ada)).toEqual({ id: null, progress: NO_PROGRESS });
    expect(await dump()).not.toContain(playerIdOf(ada.token));
    expect((await add({})).id).toHaveLength(16);

    const program = programOf('print("\0 🗼 \ud800")');
    await Promise.all([{ rung: 3 }, { rung: 1, stars: { one: 2 } }, program].map((gain) => add(gain)));
    const { id, progress } = await ask('me/progress', ada);
    expect(progress).toEqual({ ...NO_PROGRESS, rung: 3, stars: { one: 2 }, ...program });
    expect((await ask('me/export.json', ada)).progress).toEqual(progress);

    const longest = 'x'.repeat(MAX_PROGRAM_CHARACTERS);
    for (const bad of [{ rung: 8 }, { stars: { one: 4 } }, { stars: { '': 1 } }, programOf(`${longest}x`)])
      expect((await add(bad)).code).toBe('malformed');
    const many = (task) => ({
      passes: Object.fromEntries(
        Array.from({ length: 30 }, (_, index) => [`${task}/${index}`, { source: longest, passedAtMs: 1 }]),
      ),
    });
    expect([(await add(many('a'))).id, (await add(many('b'))).code]).toEqual([id, 'too_large']);

    await call('DELETE me', ada);
    const deleted = { id: null, progress: NO_PROGRESS, wasDeleted: true };
    expect(await add({ rung: 4 }, { ageMs: 600_000 })).toEqual(deleted);
    skip(2 * DAY_MS);
    await sweep(services);
    expect(await add({ rung: 4 }, { id })).toEqual(deleted);
    await add({ rung: 1 });
    expect(await add({ rung: 4 }, { id })).toMatchObject({ progress: { rung: 1 }, wasDeleted: true });
  });

  test('progress that the database has lost is taken back, and one device’s Delete still reaches the other', async () => {
    const { ask, call } = await start();
    const held = { id: 'from-before-0000', progress: { ...NO_PROGRESS, rung: 4 } };
    expect(await ask('POST me/progress', ada, held)).toEqual({ ...held, wasDeleted: false });
    await call('DELETE me', ada);
    expect((await ask('POST me/progress', ada, held)).wasDeleted).toBe(true);
  });

  test('a recovery link works for years, until it is replaced or its history deleted', async () => {
    const { ask, call, dump, skip, services } = await start();
    const open = (link) => ask('POST recovery-link', undefined, link);
    const link = await ask('PUT me/recovery-link', ada);
    skip(1000 * DAY_MS);
    await sweep(services);
    expect([await open(link), await open(link)]).toEqual([ada, ada]);
    expect(await ask('PUT me/recovery-link', ada)).toEqual(link);
    for (const secret of [link.secret, ada.token]) expect(await dump()).not.toContain(secret);

    await call('DELETE me/recovery-link', ada);
    const next = await ask('PUT me/recovery-link', ada);
    expect([(await open(link)).code, await open(next)]).toEqual(['link_spent', ada]);
    await call('DELETE me', ada);
    expect((await open(next)).code).toBe('link_spent');
  });
});
