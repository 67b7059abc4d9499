// Turns the contract and the features' handlers into Express's routes.
import express, { Router, type Request, type RequestHandler, type Response } from 'express';
import { channel } from 'node:diagnostics_channel';
import { pipeline } from 'node:stream/promises';
import { ROUTES, type RouteName } from '../../shared/api/contract.js';
import { splitRouteName } from '../../shared/api/route-name.js';
import { statusOf, type RouteSpec } from '../../shared/api/route.js';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/limits.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { parsePayload } from '../../shared/protocol/schemas.js';
import type { Caller } from '../caller.js';
import { findEvent } from '../events/find.js';
import { checkHost } from '../events/hosts.js';
import type { Handler } from '../handlers.js';
import { matchesSecret, playerIdOf } from '../identity.js';
import type { TextFile } from '../records/sheet.js';
import type { Services } from '../services.js';
import { bearerOf, callerOf } from './caller.js';
import { underBudget } from './turns.js';

const CHUNK_CHARACTERS = 32_000;

type Verb = 'get' | 'post' | 'put' | 'delete';

/** Tests listen here, and hold every answer to the contract. The server spends nothing on that. */
const answers = channel('hanoi-race:answer');

/** Whatever its content type says, a body is JSON: `curl -d` must not quietly get default settings. */
const readBody = (limit: number, inflate = true): RequestHandler =>
  express.json({ limit, inflate, type: () => true });

/** `api` is to be mounted at `/api`, and `root` has the few routes outside it, which wait for no turn. */
export function makeRoutes(
  services: Services,
  handlers: { [Name in RouteName]: Handler<Name> },
): { api: Router; root: Router } {
  const [api, root] = [Router(), Router()];
  for (const [name, route] of ROUTES) {
    if (route.access === 'admin' && !services.settings.adminToken) continue;
    const [method, fullPath] = splitRouteName(name);
    const verb = method.toLowerCase() as Verb;
    const answer = answerWith(services, name, route, handlers[name] as (asked: object) => unknown);
    const path = fullPath.replace(/^\/api/, '');
    const turn = underBudget(services, `${method} ${path}`);
    if (path === fullPath) root[verb](path, answer);
    else if (!route.maxBytes) api[verb](path, readBody(MAX_MESSAGE_BYTES), turn, answer);
    else
      api[verb](
        path,
        turn,
        payForBody(services, route, route.maxBytes),
        readBody(route.maxBytes, false),
        answer,
      );
  }
  return { api, root };
}

/** Refuses a token that the route does not take. */
function admit(request: Request, response: Response, services: Services, { access }: RouteSpec): Caller {
  const { metricsToken, adminToken } = services.settings;
  if (access === 'admin' && !matchesSecret(bearerOf(request), services.adminPass!))
    services.quotas.tryAdminToken(services.callers.addressOf(request), () =>
      matchesSecret(bearerOf(request), adminToken!),
    );
  if (access === 'operator' && !(metricsToken && matchesSecret(bearerOf(request), metricsToken)))
    throw new Refusal('not_found');
  const mayHaveToken = access === 'viewer' || access === 'host';
  const hasToken = access === 'player' || (mayHaveToken && request.headers.authorization !== undefined);
  return callerOf(request, response, services, hasToken ? playerIdOf(bearerOf(request)) : null);
}

/** A large body is paid for before it is read, stored or not, which bounds the work of checking it as well. */
function payForBody(services: Services, route: RouteSpec, maxBytes: number): RequestHandler {
  return async (request, response, next) => {
    const caller = admit(request, response, services, route);
    await caller.chargePlayer();
    if (services.load.isStrained()) throw new Refusal('server_full');
    caller.chargeBytes(Math.min(Number(request.headers['content-length'] ?? Infinity), maxBytes));
    next();
  };
}

function answerWith(
  services: Services,
  name: RouteName,
  route: RouteSpec,
  handle: (asked: object) => unknown,
): RequestHandler<{ code: string }> {
  const { database } = services;
  const [isGet, namesEvent] = [name.startsWith('GET'), name.includes('/api/events/:code')];
  return async (request, response) => {
    const { params } = request;
    const caller = admit(request, response, services, route);
    const event = namesEvent ? await findEvent(database, caller, params.code) : null;
    if (event && services.rooms.services.restrictions.closedCodes.has(event.code))
      throw new Refusal('shut_down');
    if (route.access === 'host') await checkHost(database.db, event!.code, caller.viewerId);
    const input = route.input && parsePayload(route.input, isGet ? request.query : (request.body ?? {}));
    const answer = await handle({ ...params, caller, playerId: caller.viewerId, event, input });
    if (answers.hasSubscribers) answers.publish({ name, answer });
    response.status(statusOf(route));
    if (route.media) await sendFile(response, route.media, answer as TextFile);
    else if (route.answer) response.json(answer);
    else response.end();
  };
}

async function sendFile(response: Response, media: string, { name, text }: TextFile): Promise<void> {
  if (name) response.attachment(name);
  await pipeline(inChunks(text), response.type(media)).catch((error: unknown) => {
    // The other end has hung up, which is its right.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}

/** Each write is a trip to the compressor's thread, which costs more than a row does. */
async function* inChunks(parts: TextFile['text']): AsyncGenerator<string> {
  let chunk = '';
  for await (const part of parts) {
    chunk += part;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
