import { LRUCache } from 'lru-cache';
import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '../../shared/protocol/refusals.js';
import { DAY_MS } from '../../shared/records/day.js';
import type { StorageAccount, StorageAllowance } from '../rooms/storage-meter.js';
import { Groups } from './groups.js';
import { MAX_RATE_WAIT_MS, PER_ADDRESS, PER_PLAYER } from './limits.js';
import { Rate } from './rate.js';

type AddressQuota = keyof typeof PER_ADDRESS;
type PlayerQuota = keyof typeof PER_PLAYER;
type AddressRate = Extract<AddressQuota, `${string}Per${'Minute' | 'Hour'}`>;
type PlayerRate = Extract<PlayerQuota, AddressRate>;

const MINUTE_MS = 60_000;
const MAX_REMEMBERED = 50_000;
/** A page is several requests in a row, and each may wait this long. */
const MAX_PAGE_WAIT_MS = 500;
/** However few connections an address may have, it must be able to load a page. */
const LEAST_HTTP_SCALE = 0.1;
const HTTP_QUOTAS: AddressQuota[] = ['httpConnections', 'requestsPerMinute', 'answerBytesPerMinute'];

/** An address's limit under `--max-per-address`, where 0 means none. */
export function addressLimit(quota: AddressQuota, maxPerAddress: number): number {
  const scale = maxPerAddress === 0 ? Infinity : maxPerAddress / PER_ADDRESS.connections;
  return Math.ceil(PER_ADDRESS[quota] * Math.max(scale, HTTP_QUOTAS.includes(quota) ? LEAST_HTTP_SCALE : 0));
}

/** A player's limits rise with an address's, and never fall. */
export function playerLimit(quota: PlayerQuota, maxPerAddress: number): number {
  const scale = addressLimit('connections', maxPerAddress) / PER_ADDRESS.connections;
  return Math.ceil(PER_PLAYER[quota] * Math.max(scale, 1));
}

/** What each address and each player has done lately, and the rooms that each address holds open. */
export class Quotas {
  private readonly rates = new Map<string, Rate>();
  private readonly openRooms = new Groups<object>();
  /** The players and rooms that each address has been seen with. */
  private readonly familiar = new LRUCache<string, true>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: () => 1,
  });

  constructor(private readonly maxPerAddress: number) {}

  addressRate(quota: AddressRate): Rate {
    const periodMs = quota.endsWith('Hour') ? 60 * MINUTE_MS : MINUTE_MS;
    return this.rate(`address ${quota}`, addressLimit(quota, this.maxPerAddress), periodMs);
  }

  /**
   * An address is shared, so past its rate callers wait in turn: a refusal would leave whoever asks most often
   * with all there is. Only a long wait is refused, and a refusal spends nothing.
   */
  async spend(quota: AddressRate, address: string): Promise<void> {
    const rate = this.addressRate(quota);
    const waitMs = rate.waitMs(address);
    if (waitMs > MAX_RATE_WAIT_MS) throw Refusal.retryAfter('rate_limited', waitMs);
    rate.spend(address);
    if (waitMs > 0) await pause(waitMs);
  }

  /** Comes before `spend`, so that a player who is past their own rate costs their address nothing. */
  spendOwn(quota: PlayerRate, playerId: string): void {
    const rate = this.rate(`player ${quota}`, playerLimit(quota, this.maxPerAddress), MINUTE_MS);
    const waitMs = rate.waitMs(playerId);
    if (waitMs > 0) throw Refusal.retryAfter('rate_limited', waitMs);
    rate.spend(playerId);
  }

  /** Pages are slowed and never refused, as a reload is the way back to a seat. */
  async spendOnPage(address: string): Promise<void> {
    const [rate, key] = [this.addressRate('requestsPerMinute'), `${address} pages`];
    const waitMs = rate.waitMs(key);
    if (waitMs < MAX_PAGE_WAIT_MS) rate.spend(key);
    if (waitMs > 0) await pause(Math.min(waitMs, MAX_PAGE_WAIT_MS));
  }

  /** Counts a player who is new at this address. Those seen before are never shut out by newcomers. */
  async admitPlayer(address: string, playerId: string): Promise<void> {
    if (this.familiar.get(`${address} ${playerId}`)) return;
    await this.spend('identitiesPerHour', address);
    this.familiar.set(`${address} ${playerId}`, true);
  }

  /**
   * Looks a room up. Past its rate of wrong codes an address waits for an answer either way, except about
   * rooms that it already knows, so that one guesser cannot lock their classmates out of a race.
   */
  async tryCode<Found>(address: string, code: string, find: () => Promise<Found | null>): Promise<Found> {
    const isNew = !this.familiar.get(`${address} ${code}`);
    // Paid in advance and refunded, or a burst of guesses would all pass before the first was counted.
    if (isNew) await this.spend('wrongCodesPerMinute', address);
    let found: Found | null | undefined;
    try {
      found = await find();
    } finally {
      if (isNew && found !== null) this.addressRate('wrongCodesPerMinute').spend(address, -1);
    }
    if (found === null) throw new Refusal('unknown_room');
    this.learnCode(address, code);
    return found;
  }

  learnCode(address: string, code: string): void {
    this.familiar.set(`${address} ${code}`, true);
  }

  storageAllowance(address: string): StorageAllowance {
    const rate = this.rate('stored bytes', addressLimit('storedBytesPerDay', this.maxPerAddress), DAY_MS);
    return {
      waitMs: (account) => rate.waitMs(`${address} ${account}`),
      spend: (account, bytes) => rate.spend(`${address} ${account}`, bytes),
    };
  }

  chargeStorage(address: string, account: StorageAccount, bytes: number): void {
    const allowance = this.storageAllowance(address);
    const waitMs = allowance.waitMs(account);
    if (waitMs > 0) throw Refusal.retryAfter('rate_limited', waitMs);
    allowance.spend(account, bytes);
  }

  checkOpenRooms(address: string): void {
    if (this.openRooms.of(address).size >= addressLimit('openRooms', this.maxPerAddress))
      throw Refusal.retryAfter('rate_limited', MINUTE_MS);
  }

  /** Returns the function that lets go. */
  holdRoom(address: string, room: object): () => void {
    this.openRooms.add(address, room);
    return () => this.openRooms.delete(address, room);
  }

  private rate(name: string, limit: number, periodMs: number): Rate {
    const rate = this.rates.get(name) ?? new Rate(limit, periodMs);
    this.rates.set(name, rate);
    return rate;
  }
}
