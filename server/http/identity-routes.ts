import { Router } from 'express';
import * as z from 'zod/mini';
import { Refusal } from '../../shared/protocol/refusals.js';
import { parsePayload } from '../../shared/protocol/schemas.js';
import type { Services } from '../services.js';
import { makeDeviceLink, spendDeviceLink } from '../store/device-links.js';
import { bearerOf, namedPlayerOf, playerOf } from './caller.js';

const linkSchema = z.object({ secret: z.string() });

/** The ways in which a player's token gets to a browser that lacks it. */
export function identityRoutes(services: Services): Router {
  const { database } = services;

  return Router()
    .post('/me/device-link', async (request, response) => {
      const playerId = await playerOf(request, services);
      const identity = { token: bearerOf(request)!, name: namedPlayerOf(request).name };
      response.status(201).json({ secret: await makeDeviceLink(database, playerId, identity) });
    })
    .post('/device-link', async (request, response) => {
      const identity = await spendDeviceLink(database, parsePayload(linkSchema, request.body).secret);
      if (!identity) throw new Refusal('link_spent');
      response.json(identity);
    });
}
