import ipaddr from 'ipaddr.js';
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Log } from '../rooms/world.js';
import { splitList, type ServerSettings } from '../settings.js';

/** Set by a process that forwards a connection to the room's owner. */
export const PEER_SECRET_HEADER = 'x-hanoi-peer';
export const PEER_CLIENT_HEADER = 'x-hanoi-client';

export function isSecret(given: unknown, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return typeof given === 'string' && timingSafeEqual(digest(given), digest(secret));
}

/** Tells who is behind a request, for HTTP and sockets alike. */
export class Callers {
  private readonly isProxy: (address: string, hop: number) => boolean;
  private readonly publicHost: string | undefined;
  private hasWarned = false;

  constructor(
    { trustProxy, publicUrl }: ServerSettings,
    private readonly peerSecret: string,
    private readonly log: Log,
  ) {
    this.isProxy = proxyAddress.compile(splitList(trustProxy));
    this.publicHost = publicUrl && new URL(publicUrl).host;
    this.hasWarned = trustProxy !== '';
  }

  isPeer(request: IncomingMessage): boolean {
    const secret = request.headers[PEER_SECRET_HEADER];
    return secret !== undefined && isSecret(secret, this.peerSecret);
  }

  /** The key for per-address limits. An IPv6 customer has a whole /64, so that counts as one address. */
  addressOf(request: IncomingMessage): string {
    if (this.isPeer(request)) return String(request.headers[PEER_CLIENT_HEADER]);
    if (!this.hasWarned && request.headers['x-forwarded-for'] !== undefined) {
      this.hasWarned = true;
      this.log.warn(
        {},
        'ignoring X-Forwarded-For: if a proxy sent it, set --trust-proxy, or all share one limit',
      );
    }
    const hops = proxyAddress.all(request, this.isProxy);
    const nearest = hops.findLast((hop) => ipaddr.isValid(hop));
    if (nearest === undefined) return 'unknown';
    const address = ipaddr.process(nearest);
    return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
  }

  /** Browsers name the page that makes a request. Programs name none, and may come in. */
  checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    if (origin === undefined) return;
    const pageHost = URL.parse(origin)?.host;
    if (!pageHost || (pageHost !== host?.toLowerCase() && pageHost !== this.publicHost))
      throw new Refusal('bad_origin');
  }
}
