import { Stage } from '../simulation/stage.js';

/** A room in virtual time, with Ada as its host. */
export async function table(
  settings: Parameters<Stage['open']>[0] = {},
  plan: Parameters<Stage['open']>[1] = {},
) {
  const stage = new Stage();
  const { code, token } = await stage.open({ disks: 2, seats: 2, botPace: null, ...settings }, plan);
  const ada = await stage.join(code, { token });
  const room = () => stage.server!.rooms.get(code)!;
  const pass = (durationMs: number) => stage.clock.run(durationMs);
  return {
    stage,
    code,
    ada,
    room,
    pass,
    join: (name: string, options = {}, delayMs = 1) =>
      stage.join(code, { name, ...options }, { delayMs: () => delayMs }),
    /** The code with which `promise` is refused, or null. */
    refusal: (promise: Promise<unknown>) =>
      stage.wait(
        promise.then(
          () => null,
          ({ code }) => code,
        ),
      ),
    /** Starts a race, and lets time pass until `atMs` into it. */
    start: async (atMs = 0) => {
      await stage.wait(ada.start());
      await pass(room().state.race!.startsAtMs + atMs - stage.clock.now());
    },
  };
}
