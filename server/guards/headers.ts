import type { IncomingMessage } from 'node:http';
import { Refusal } from '../../shared/protocol/refusals.js';
import { HTTP } from './limits.js';

/** Libraries parse and sort the items of these, which for 16 KB of them takes milliseconds. */
const LIST_HEADERS = ['accept-encoding', 'accept-language', 'range'];

export function checkHeaders({ headers }: IncomingMessage): void {
  const long = LIST_HEADERS.find((name) => (headers[name]?.length ?? 0) > HTTP.listHeaderLength);
  if (long) throw new Refusal('malformed', `${long}: That header is too long.`);
}
