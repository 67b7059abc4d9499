// The server witnesses a practice solve without keeping anything: it signs the instant of the first move, and
// is shown that note again with the solve. So any process can finish what another began.
import type { Kysely } from 'kysely';
import { createHmac } from 'node:crypto';
import type { Tables } from '../database/tables.js';
import { matchesSecret } from '../identity.js';

/** How much longer one of the two messages may take than the other, and how far two clocks may drift apart. */
const LAG_MS = 500;
const DRIFT = 0.005;

export class Witness {
  private constructor(
    private readonly secret: string,
    private readonly playerId: string,
  ) {}

  static async of(db: Kysely<Tables>, playerId: string): Promise<Witness> {
    const { value } = await db
      .selectFrom('secrets')
      .select('value')
      .where('name', '=', 'witness')
      .executeTakeFirstOrThrow();
    return new Witness(value, playerId);
  }

  /** The note for a game whose first move is being made at `nowMs`. It is good for that game of that player alone. */
  sign(gameId: string, nowMs: number): string {
    const signature = createHmac('sha256', this.secret)
      .update(`${this.playerId} ${nowMs} ${gameId}`)
      .digest('base64url');
    return `${nowMs}.${signature}`;
  }

  /** When the game's first move was made, or null unless `note` is ours. */
  read(note: string, gameId: string): number | null {
    const signedAtMs = parseInt(note);
    return matchesSecret(note, this.sign(gameId, signedAtMs)) ? signedAtMs : null;
  }
}

/** Whether a solve that claims `spanMs` from first move to last can have taken the `seenMs` that the server saw. */
export function spansAgree(spanMs: number, seenMs: number): boolean {
  return Math.abs(seenMs - spanMs) <= LAG_MS + DRIFT * spanMs;
}
