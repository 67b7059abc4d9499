import type { RoomClient } from '../../client/connection/index.js';
import { makeLetter } from '../../shared/notation/timed-moves.js';
import { MOVE_CODES, sourceOf, targetOf } from '../../shared/rules/move.js';
import { bestMove } from '../../shared/rules/distance.js';
import { memoryStorage } from '../support/storage.js';
import type { SimulatedLink, Weather } from './simulated-link.js';
import type { Stage } from './stage.js';

/** A tab with a person at it, who plays mostly well, and reloads when told to. */
export class Tab {
  client: RoomClient | null = null;
  link!: SimulatedLink;
  /** For each race, the moves that the client said yes to. */
  readonly accepted = new Map<string, string>();
  private readonly storage = memoryStorage();

  constructor(
    protected readonly stage: Stage,
    private readonly code: string,
    readonly options: { token: string; name: string; watch?: boolean },
    private readonly weather: Weather,
  ) {
    this.reload();
    this.keepActing();
  }

  reload() {
    this.client?.close();
    this.link?.close();
    this.client = null;
    const { link, entered } = this.stage.connect(
      this.code,
      { ...this.options, storage: this.storage },
      this.weather,
    );
    this.link = link;
    void entered.then((client) => (link === this.link ? (this.client = client) : client.close()));
  }

  protected act(client: RoomClient) {
    const { phase, seat, seats, race, raceId } = client.state;
    const best = phase === 'racing' && seat !== null ? bestMove(race!, seats[seat].position) : null;
    const move = best !== null && this.stage.dice.chance(0.85) ? best : this.stage.dice.oneOf(MOVE_CODES);
    if (client.move(sourceOf(move), targetOf(move)).ok)
      this.accepted.set(raceId!, (this.accepted.get(raceId!) ?? '') + makeLetter(move));
  }

  private keepActing() {
    const { dice, clock } = this.stage;
    const isRacing = this.client?.state.phase === 'racing';
    clock.after(isRacing ? dice.oneOf([5, 80, 150, 400]) : dice.between(300, 900), () => {
      if (this.client) this.act(this.client);
      this.keepActing();
    });
  }
}

/** Holds a seat, and sends whatever it likes behind its client's back. */
export class Liar extends Tab {
  isLying = true;

  protected act(client: RoomClient) {
    const { dice } = this.stage;
    if (!this.isLying || dice.chance(0.4)) return super.act(client);
    const { raceId, hostId } = client.state;
    const letters = Array.from({ length: dice.between(1, 9) }, () => makeLetter(dice.oneOf(MOVE_CODES))).join(
      '',
    );
    const [name, ...values] = dice.oneOf([
      ['move', raceId, client.moves.length, letters],
      ['move', raceId, dice.between(-2, 20), letters],
      ['move', raceId, client.moves.length, letters.replace(/./g, '$&0')],
      ['move', raceId, client.moves.length, letters.replace(/./g, '$&0'), dice.between(-5000, 60_000)],
      ['move', dice.id(), 0, letters],
      ['move', raceId, null, { board: 'CCC', timeMs: 1 }],
      ['synced', dice.between(0, 9)],
      ['clock'],
      ['command', { type: dice.oneOf(['end', 'hint', 'sit', 'stand', 'resync']) }],
      ['command', { type: 'remove', personId: hostId }],
      ['finished', { timeMs: 1 }],
    ]);
    this.link.send(name as string, ...values);
  }
}
