import { Router, type Request } from 'express';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { RecordedPuzzle } from '../../shared/records/answers.js';
import type { Services } from '../services.js';
import { readReplay, readSolve } from '../store/replays.js';
import { grantRoom, namedPlayerOf, viewerOf } from './caller.js';
import { hostRoutes } from './host-routes.js';
import { lookUp } from './lookup.js';

/** Finished races: a whole one, one solve of it, that solve's ghost, and all those of a room. */
export function raceRoutes(services: Services): Router {
  const { database, dailies, rooms } = services;
  const { db } = database;

  async function show<Shown extends RecordedPuzzle>(
    request: Request<{ id: string }>,
    read: (from: typeof db, id: string, viewerId: string | null) => Promise<Shown | null>,
  ): Promise<Shown> {
    const viewerId = viewerOf(request);
    const shown = await lookUp(request.params.id, (id) => read(db, id, viewerId));
    if (await dailies.isSecret(shown.day, viewerId)) throw new Refusal('try_first');
    return shown;
  }

  return Router()
    .get('/races/:id', async (request, response) => {
      response.json(await show(request, readReplay));
    })
    .get('/solves/:id', async (request, response) => {
      response.json(await show(request, readSolve));
    })
    .post('/solves/:id/ghost', async (request, response) => {
      const maker = namedPlayerOf(request);
      const { disks, puzzle, start, day, seat } = await show(request, readSolve);
      // A daily scramble keeps its day and locks the room, so that neither the replay nor a watcher gives it away.
      const challenge = {
        start,
        day: day ?? undefined,
        ghost: { name: seat.name ?? 'Ghost', moves: seat.log },
      };
      const settings = { disks, puzzle, locked: day !== null };
      const create = (): Promise<string> => rooms.create({ mode: 'ghost', challenge, settings, maker });
      response.status(201).json(await grantRoom(request, services, create));
    })
    .use(hostRoutes(services));
}
