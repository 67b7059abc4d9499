import assert from 'node:assert/strict';
import { MOVE_CODES, sourceOf, targetOf } from '../../shared/rules/move.js';
import { bestMove } from '../../shared/rules/distance.js';
import { Dice } from './dice.js';
import { Stage } from './stage.js';

const MAX_RACE_MS = 300_000;

/** The same race twice, once with a server that goes away. Throws unless places and times are the same. */
export async function simulateAbsence(seed: number) {
  const [undisturbed, disturbed] = [await race(seed, false), await race(seed, true)];
  assert.deepEqual(disturbed.outcome, undisturbed.outcome, 'The server’s absence changed a result.');
  return disturbed.interrupted;
}

async function race(seed: number, goesAway: boolean) {
  // The players have dice of their own, so that they do the same whatever the server does.
  const dice = new Dice(seed);
  const stage = new Stage(seed);
  const { clock } = stage;
  const { code, token } = await stage.open({
    disks: dice.between(2, 4),
    seats: 4,
    rules: dice.oneOf(['classic', 'four-pegs'] as const),
    botPace: dice.oneOf([null, 1, 4]),
    winner: dice.oneOf(['fastest', 'fastest', 'fewest'] as const),
    timeLimitMs: dice.oneOf([null, 4000, 10_000]),
  });
  const players = [];
  for (const options of [{ token }, {}, {}]) {
    const delayMs = dice.oneOf([1, 20, 120]);
    players.push(await stage.join(code, options, { delayMs: () => delayMs }));
  }
  await stage.wait(players[0].start());
  const { id, startsAtMs } = players[0].state.race;
  const dateStepMs = dice.oneOf([0, 0, -3_600_000, 3_600_000]);
  if (goesAway) stage.stepDate(dateStepMs);
  await clock.run(startsAtMs - clock.now());

  for (const player of players) {
    const hands = new Dice(dice.pick(1e9));
    const stepMs = hands.oneOf([250, 500, 750]);
    const play = () => {
      const { phase, race, seats, seat } = player.state;
      const best = phase === 'racing' ? bestMove(race, seats[seat].position) : null;
      if (best === null) return;
      const move = hands.chance(0.85) ? best : hands.oneOf(MOVE_CODES);
      player.move(sourceOf(move), targetOf(move));
      clock.after(stepMs, play);
    };
    clock.after(hands.between(10, 110), play);
  }

  const restart = (downMs: number) => {
    if (!stage.server) return;
    stage.crash();
    clock.after(downMs, () => stage.boot());
  };
  const absences = [restart, (durationMs: number) => stage.pause(durationMs)];
  for (let count = goesAway ? dice.between(1, 2) : 0; count > 0; count--) {
    const [absence, durationMs] = [dice.oneOf(absences), dice.oneOf([400, 3000, 30_000, 90_000])];
    clock.after(dice.pick(6000), () => absence(durationMs));
  }

  for (let elapsedMs = 0; elapsedMs < MAX_RACE_MS && !stage.store.results.has(id); elapsedMs += 1000)
    await clock.run(1000);
  const { racers, interrupted } = stage.store.results.get(id)!.race;
  const outcome = racers.map(({ bot, place, timeMs, moves }) => (bot ? {} : { place, timeMs, moves }));
  return { outcome, interrupted };
}
