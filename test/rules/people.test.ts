import { expect, test } from 'vitest';
import { AWAY_MS, MAX_BYSTANDERS, SEAT_KEPT_MS } from '../../shared/protocol/limits.js';
import { playBest } from '../support/players.js';
import { table } from './table.js';

const me = ({ state }) => state.people.find(({ id }) => id === state.you);
const racers = ({ state }) => state.race.racers.map(({ name }) => name);

test('a newcomer who takes the seat of an absent maker can host', async () => {
  const { ada, join, pass, refusal } = await table();
  (await join('Lin')).close();
  ada.close();
  await pass(SEAT_KEPT_MS + AWAY_MS);
  const kim = await join('Kim');
  expect(await refusal(kim.start())).toBeNull();
});

test('a watcher who inherits a room does not keep it once they have gone', async () => {
  const { ada, join, pass, stage } = await table();
  const [heir, kim] = [await join('Heir', { watch: true }), await join('Kim', { watch: true })];
  await stage.wait(ada.leave());
  heir.close();
  await pass(AWAY_MS + 100);
  expect(kim.state.hostId).toBe(kim.state.you);
});

test.each(['leaves before the end', 'leaves', 'watches and is away'])(
  'a winner who %s comes back to their wins',
  async (how) => {
    const { ada, join, start, pass, stage } = await table();
    const lin = await join('Lin');
    await start(1000);
    playBest(lin);
    await pass(300);
    if (how === 'leaves before the end') await stage.wait(lin.leave());
    playBest(ada);
    await pass(300);
    if (how !== 'leaves before the end') await stage.wait(how === 'leaves' ? lin.leave() : lin.stand());
    lin.close();
    await pass(2 * AWAY_MS);
    expect(ada.state.people).toHaveLength(1);
    stage.crash();
    stage.boot();
    expect(me(await join('Lin', { token: lin.token }))).toMatchObject({ score: 1, seated: true });
  },
);

test('a latecomer who wants to play is seated for the next race', async () => {
  const { ada, join, start, stage } = await table({ seats: 3, botPace: 1 });
  await start(1000);
  const [lin] = [await join('Lin'), await join('Kim', { watch: true })];
  expect(lin.seat).toBeNull();
  await stage.wait(ada.end());
  await start();
  expect(racers(ada)).toEqual(['Ada', 'Lin', 'Bot 1']);
});

test('a seated host who is only at the projector is not entered, but is with a board elsewhere', async () => {
  const { ada, join, stage, pass } = await table();
  await join('Lin');
  const projector = await join('Ada', { token: ada.token, projector: true });
  await stage.wait(projector.start());
  expect(racers(projector)).toEqual(['Ada', 'Lin']);
  await stage.wait(projector.end());
  ada.close();
  await pass(100);
  await stage.wait(projector.start());
  expect(racers(projector)).toEqual(['Lin']);
});

test('requiring real names leaves the host in their seat', async () => {
  const { ada, refusal } = await table();
  await refusal(ada.rename('Brave Otter'));
  await refusal(ada.configure({ realNames: true }));
  expect(ada.seat).toBe(0);
});

test('two people of one name are told apart, and a number makes no friendly name real', async () => {
  const { ada, join, refusal } = await table({ seats: 6 });
  const sams = [await join('Sam'), await join('sam'), await join('Kim')];
  await refusal(sams[2].rename('Sam'));
  await refusal(sams[1].rename('sam'));
  expect(sams.map((client) => me(client).name)).toEqual(['Sam', 'sam (2)', 'Sam (3)']);
  const twins = [await join('Brave Otter'), await join('Brave Otter')];
  await refusal(ada.configure({ realNames: true }));
  await refusal(twins[1].setReady(false));
  expect(twins.map(({ seat }) => seat)).toEqual([null, null]);
});

test('passers-by do not pile up in the room’s state', async () => {
  const { ada, join, stage } = await table();
  for (let count = 0; count < 3 * MAX_BYSTANDERS; count++) {
    const passerBy = await join(`Passer-by ${count}`);
    await stage.wait(passerBy.stand());
    if (count % 2 === 0) passerBy.close();
  }
  expect(ada.state.people).toHaveLength(1 + MAX_BYSTANDERS);
});
