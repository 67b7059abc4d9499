// What every route needs to know or check about whoever is calling.
import type { Request } from 'express';
import { Refusal } from '../../shared/protocol/refusals.js';
import { arrivalSchema, parsePayload } from '../../shared/protocol/schemas.js';
import { identify, playerIdOf } from '../identity.js';
import type { Services } from '../services.js';

/** The home page's address, without its last slash, for links that leave the site. */
export function siteOf(request: Request, { settings }: Services): string {
  return settings.publicUrl ?? `http://${request.headers.host ?? ''}`;
}

export function bearerOf(request: Request): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** The public id of the player whose token came with the request. */
export async function playerOf(request: Request, { callers, quotas }: Services): Promise<string> {
  const playerId = playerIdOf(bearerOf(request));
  // Only a request that changes something can make the database keep a new player.
  if (request.method !== 'GET') await quotas.admitPlayer(callers.addressOf(request), playerId);
  return playerId;
}

/** For what anyone may read, but a player sees a little more of. Null without a token. */
export function viewerOf(request: Request): string | null {
  return request.headers.authorization === undefined ? null : playerIdOf(bearerOf(request));
}

/** The caller, under the `name` in the request's body or else their friendly one. */
export function namedPlayerOf(request: Request): ReturnType<typeof identify> {
  const { name, bot } = parsePayload(arrivalSchema, request.body ?? {});
  return identify(bearerOf(request), { name, bot });
}

/** Runs `create`, which returns a room's code, if this caller may have a room and the server has space. */
export async function grantRoom(
  request: Request,
  services: Services,
  create: () => Promise<string>,
): Promise<{ code: string }> {
  const { callers, quotas, rooms, load, settings } = services;
  const address = callers.addressOf(request);
  const playerId = playerIdOf(bearerOf(request));
  if (rooms.size >= settings.maxRooms || load.isStrained()) throw new Refusal('server_full');
  quotas.checkOpenRooms(address);
  quotas.spendOwn('roomsPerMinute', playerId);
  await quotas.spend('roomsPerMinute', address);
  const code = await create();
  quotas.learnCode(address, code);
  return { code };
}
