import { property } from 'lit/decorators.js';
import type { Person } from '../../../shared/race/state.js';
import { LightElement } from '../../components/light-element.js';
import type { RoomClient } from '../../connection/room-client.js';
import type { RoomView } from '../../connection/view.js';

/** A part of the room page: it shows `room`, and sends its commands through `client`. */
export class RoomPart extends LightElement {
  @property({ attribute: false }) client!: RoomClient;
  @property({ attribute: false }) room!: RoomView;

  /** Undefined for a mere watcher. */
  protected get me(): Person | undefined {
    return this.room.people.find(({ id }) => id === this.room.you);
  }

  protected get isHost(): boolean {
    return this.room.hostId === this.room.you;
  }

  /** The race's time by the server's clock, which is negative during the countdown. */
  protected readonly elapsedMs = (): number => this.client.now() - (this.room.race?.startsAtMs ?? 0);
}
