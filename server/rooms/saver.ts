import type { CancelTimer, Clock } from '../../shared/clock.js';
import type { RoomSave, RoomStore } from './record.js';
import type { Log } from './world.js';

export interface PendingSave {
  save: RoomSave;
  saved(): void;
  /** Another process holds the room now. */
  superseded(): void;
}

export interface Saveable {
  prepareSave(): PendingSave | undefined;
  storageIsAway(): void;
}

/** Leaves time for the write itself, so that a move is on disk within a second. */
const SAVE_DELAY_MS = 850;
const RETRY_MS = 1000;
/** A write that takes longer counts as failing, so that no room waits on it. */
const PATIENCE_MS = 2000;

/** Saves every room that changed in one transaction, one transaction at a time. */
export class Saver {
  healthy = true;
  private dirty = new Set<Saveable>();
  private dirtySinceMs: number | null = null;
  private writing: Promise<void> | null = null;
  private writingSinceMs: number | null = null;
  private dueAtMs = Infinity;
  private cancelTimer: CancelTimer | null = null;

  constructor(
    private readonly store: RoomStore,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** The age of the oldest change that is not saved. */
  lagMs(): number {
    const sinceMs = this.writingSinceMs ?? this.dirtySinceMs;
    return sinceMs === null ? 0 : this.clock.now() - sinceMs;
  }

  saveSoon(room: Saveable): void {
    this.dirty.add(room);
    if (this.dirtySinceMs !== null) return;
    this.dirtySinceMs = this.clock.now();
    this.schedule(SAVE_DELAY_MS);
  }

  saveNow(room: Saveable): void {
    this.saveSoon(room);
    if (this.healthy) this.schedule(0);
    else this.clock.after(0, () => room.storageIsAway());
  }

  /** For shutting down: one try at everything that is left, and no more after it. */
  async flush(): Promise<void> {
    await this.writing;
    await this.write();
    this.cancelTimer?.();
  }

  private schedule(delayMs: number): void {
    this.dueAtMs = Math.min(this.dueAtMs, this.clock.now() + delayMs);
    this.cancelTimer?.();
    if (!this.writing)
      this.cancelTimer = this.clock.after(this.dueAtMs - this.clock.now(), () => void this.write());
  }

  private write(): Promise<void> {
    return (this.writing ??= this.writeDirty().finally(() => {
      this.writing = null;
      this.writingSinceMs = null;
      if (this.dirty.size > 0) this.schedule(RETRY_MS);
    }));
  }

  private async writeDirty(): Promise<void> {
    const rooms = this.dirty;
    this.writingSinceMs = this.dirtySinceMs;
    this.dirty = new Set();
    this.dirtySinceMs = null;
    this.dueAtMs = Infinity;
    const pending = [...rooms].flatMap((room) => room.prepareSave() ?? []);
    if (pending.length === 0) return;
    const cancelPatience = this.clock.after(PATIENCE_MS, () =>
      this.fail(rooms, new Error('The write is slow.')),
    );
    try {
      const lost = await this.store.save(pending.map(({ save }) => save));
      if (!this.healthy) this.log.info({}, 'saving works again');
      this.healthy = true;
      for (const entry of pending) {
        if (lost.includes(entry.save.code)) entry.superseded();
        else entry.saved();
      }
    } catch (error) {
      for (const room of rooms) this.dirty.add(room);
      this.dirtySinceMs = this.writingSinceMs;
      this.fail(rooms, error);
    } finally {
      cancelPatience();
    }
  }

  private fail(rooms: Set<Saveable>, error: unknown): void {
    if (this.healthy) this.log.error({ err: error }, 'cannot save; play goes on, and no result is final');
    this.healthy = false;
    for (const room of new Set([...rooms, ...this.dirty])) room.storageIsAway();
  }
}
