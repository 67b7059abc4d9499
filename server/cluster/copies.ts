import pLimit from 'p-limit';
import type { ServerStatus } from '../../shared/api/moderation.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Database } from '../database/database.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Holders } from '../store/holders.js';
import { readRestrictions } from '../store/restrictions.js';
import { askPeer } from './peer.js';

export const RESTRICTIONS_PATH = '/peer/restrictions';
export const STATUS_PATH = '/peer/status';

/** What the operator asks of every copy of the server, through any one. */
export class Copies {
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly database: Database,
    private readonly rooms: Rooms,
    private readonly holders: Holders,
    readonly ownStatus: () => ServerStatus,
  ) {}

  /** This copy's first. Without the database it knows of no other, but can still say that it cannot save. */
  async statuses(): Promise<ServerStatus[]> {
    const others = await this.holders.allOthers().catch(() => []);
    const asked = others.map(async (other) => {
      const answer = await askPeer(other, STATUS_PATH);
      return answer?.ok ? ((await answer.json()) as ServerStatus) : { url: other.url, status: null };
    });
    return [this.ownStatus(), ...(await Promise.all(asked))];
  }

  /** Each copy keeps them in memory, so that joining a room needs no database. Readings take turns, so the last wins. */
  loadRestrictions(): Promise<void> {
    return this.inTurn(async () => this.rooms.restrict(await readRestrictions(this.database.db)));
  }

  /** Resolves once every copy enforces what is stored. One that does not answer catches up at its next sweep. */
  async spreadRestrictions(): Promise<void> {
    await this.loadRestrictions();
    const others = await this.holders.allOthers();
    const answers = await Promise.all(others.map((other) => askPeer(other, RESTRICTIONS_PATH)));
    if (!answers.every((answer) => answer?.ok))
      throw new Refusal(
        'unavailable',
        'That is stored, but one copy of the server may take a minute to follow.',
      );
  }
}
