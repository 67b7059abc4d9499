import { consume, createContext } from '@lit/context';
import { state } from 'lit/decorators.js';
import type { Person } from '../../../shared/race/state.js';
import type { RoomClient } from '../../connection/room-client.js';
import type { RoomView, SeatView } from '../../connection/view.js';
import { LightElement } from '../../ui/light-element.js';

export const clientContext = createContext<RoomClient>(Symbol('client'));
export const roomContext = createContext<RoomView>(Symbol('room'));

export function ownRacer({ race, you }: RoomView): SeatView | undefined {
  return race?.racers.find(({ personId }) => personId === you);
}

/** A part of the room page: it shows `room`, and sends its commands through `client`. */
export class RoomPart extends LightElement {
  @consume({ context: clientContext }) client!: RoomClient;
  @consume({ context: roomContext, subscribe: true }) @state() room!: RoomView;

  /** Undefined for a mere watcher. */
  protected get me(): Person | undefined {
    return this.room.people.find(({ id }) => id === this.room.you);
  }

  /** Your part in the running race or the last one, if you have any. */
  protected get racer(): SeatView | undefined {
    return ownRacer(this.room);
  }

  protected get isHost(): boolean {
    return this.room.hostId === this.room.you;
  }

  /** The race's time by the server's clock, which is negative during the countdown. */
  protected readonly elapsedMs = (): number => this.client.now() - (this.room.race?.startsAtMs ?? 0);

  /** The same from your own start, which is later if others have a head start. */
  protected readonly ownElapsedMs = (): number => this.elapsedMs() - (this.racer?.startDelayMs ?? 0);

  /** The change that takes a part off the page reaches the part too, and may be one that it cannot show. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }
}
