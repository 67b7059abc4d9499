import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '../../shared/protocol/refusals.js';
import { PER_ADDRESS } from './limits.js';

type Quota = keyof typeof PER_ADDRESS;
type Holding = 'connections' | 'openRooms';
type Rate = Exclude<Quota, Holding>;

const PERIODS_S: Record<Rate, number> = {
  connectsPerMinute: 60,
  roomsPerMinute: 60,
  identitiesPerHour: 3600,
  wrongCodesPerMinute: 60,
  requestsPerMinute: 60,
};
const MAX_REMEMBERED = 50_000;

/** What each address holds and has done lately. */
export class Quotas {
  private readonly rates = new Map<Rate, RateLimiterMemory>();
  private readonly holdings = new Map<string, number>();
  /** The players and rooms that each address has been seen with. */
  private readonly familiar = new LRUCache<string, true>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: () => 1,
  });
  private readonly scale: number;

  /** `connections` scales every limit. 0 turns them off. */
  constructor(connections: number) {
    this.scale = connections === 0 ? Infinity : connections / PER_ADDRESS.connections;
    for (const [rate, duration] of connections === 0 ? [] : (Object.entries(PERIODS_S) as [Rate, number][])) {
      this.rates.set(rate, new RateLimiterMemory({ points: this.limit(rate), duration }));
    }
  }

  async spend(rate: Rate, address: string): Promise<void> {
    await this.rates
      .get(rate)
      ?.consume(address)
      .catch(() => {
        throw new Refusal('rate_limited');
      });
  }

  /** Counts a player who is new at this address. Those seen before are never shut out by newcomers. */
  async admitPlayer(address: string, playerId: string): Promise<void> {
    if (this.familiar.get(`${address} ${playerId}`)) return;
    await this.spend('identitiesPerHour', address);
    this.familiar.set(`${address} ${playerId}`, true);
  }

  /**
   * Looks a room up. After too many wrong codes an address gets no answer either way, except about rooms
   * that it already knows, so that one guesser cannot lock their classmates out of a race.
   */
  async tryCode<Found>(address: string, code: string, find: () => Promise<Found | null>): Promise<Found> {
    const isNew = !this.familiar.get(`${address} ${code}`);
    let found: Found | null | undefined;
    try {
      // Paid in advance and refunded, or a burst of guesses would all pass before the first was counted.
      if (isNew) await this.spend('wrongCodesPerMinute', address);
      found = await find();
    } finally {
      if (isNew && found !== null) await this.rates.get('wrongCodesPerMinute')?.reward(address);
    }
    if (found === null) throw new Refusal('unknown_room');
    this.learnCode(address, code);
    return found;
  }

  learnCode(address: string, code: string): void {
    this.familiar.set(`${address} ${code}`, true);
  }

  checkSpace(holding: Holding, address: string): void {
    if ((this.holdings.get(`${holding} ${address}`) ?? 0) >= this.limit(holding))
      throw new Refusal('rate_limited');
  }

  /** Returns the function that lets go. */
  hold(holding: Holding, address: string): () => void {
    const key = `${holding} ${address}`;
    const add = (count: number): void => {
      const total = (this.holdings.get(key) ?? 0) + count;
      if (total === 0) this.holdings.delete(key);
      else this.holdings.set(key, total);
    };
    add(1);
    return () => add(-1);
  }

  /** Rates keep a floor, so that a small cap on connections still lets a page load. */
  private limit(quota: Quota): number {
    const scale = quota === 'requestsPerMinute' ? Math.max(this.scale, 0.1) : this.scale;
    return Math.ceil(PER_ADDRESS[quota] * scale);
  }
}
