// The plain HTTP side of the server. `url` is where the game's home page is, sub-path included.
import type { Listing, ServerInfo } from '../../shared/protocol/messages.js';
import { Refusal, type PlainRefusal } from '../../shared/protocol/refusals.js';
import type { NewRoom } from '../../shared/protocol/schemas.js';

export interface RequestOptions {
  /** POST when there is a body, otherwise GET, unless given. */
  method?: 'PUT' | 'DELETE';
  token?: string;
  body?: object;
}

export function endpoint(url: string, path: string): URL {
  return new URL(path, url.endsWith('/') ? url : `${url}/`);
}

/** Fetches `api/PATH`, and rejects with a `Refusal` unless the server says yes. */
export async function fetchApi(url: string, path: string, options: RequestOptions = {}): Promise<Response> {
  const { token, body, method = body ? 'POST' : 'GET' } = options;
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(endpoint(url, `api/${path}`), {
    method,
    headers,
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Refusal('offline');
  });
  if (response.ok) return response;
  throw parseRefusal(await response.text());
}

export function parseRefusal(body = ''): Refusal {
  try {
    const refusal = JSON.parse(body) as PlainRefusal;
    return typeof refusal.code === 'string' ? Refusal.fromJSON(refusal) : new Refusal('offline');
  } catch {
    // A proxy answers for a server that is down, and not in JSON.
    return new Refusal('offline');
  }
}

export async function request<Answer>(url: string, path: string, options?: RequestOptions): Promise<Answer> {
  return (await (await fetchApi(url, path, options)).json()) as Answer;
}

/** Makes a room, without entering it, and returns its code. The token's holder is its host. */
export async function makeRoom(url: string, token: string, room: NewRoom): Promise<string> {
  return (await request<{ code: string }>(url, 'rooms', { token, body: room })).code;
}

/** The code of a room in which others may be waiting to race this many disks. */
export async function findQuickRace(url: string, token: string, disks: number): Promise<string> {
  return (await request<{ code: string }>(url, 'quick-race', { token, body: { disks } })).code;
}

export async function listRooms(url: string): Promise<Listing[]> {
  return (await request<{ rooms: Listing[] }>(url, 'rooms')).rooms;
}

export function fetchServerInfo(url: string): Promise<ServerInfo> {
  return request(url, 'server');
}
