import type { RoomClient, RoomView } from '../../client/connection/index.js';

/** Resolves with the first state, from now on, that meets `condition`. */
export function until(client: RoomClient, condition: (state: RoomView) => unknown) {
  return new Promise<RoomView>((resolve) => {
    const check = (state: RoomView) => {
      if (!condition(state)) return;
      unsubscribe();
      resolve(state);
    };
    const unsubscribe = client.subscribe(check);
    check(client.state);
  });
}
