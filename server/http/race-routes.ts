import { Router, type Request } from 'express';
import { Refusal } from '../../shared/protocol/refusals.js';
import { parseRoomCode } from '../../shared/protocol/room-code.js';
import type { RecordedPuzzle } from '../../shared/records/answers.js';
import type { Services } from '../services.js';
import { readReplay, readRoomResults, readSolve } from '../store/replays.js';
import { grantRoom, namedPlayerOf, playerOf, siteOf, viewerOf } from './caller.js';
import { roomResultsCsv, sendDownload } from './downloads.js';
import { lookUp } from './lookup.js';

/** Finished races: a whole one, one solve of it, that solve's ghost, and all those of a room. */
export function raceRoutes(services: Services): Router {
  const { database, dailies, roomStore, rooms, quotas, callers } = services;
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
      const settings = { disks, puzzle, botPace: null, locked: day !== null };
      const create = (): Promise<string> => rooms.create({ kind: 'practice', challenge, settings, maker });
      response.status(201).json(await grantRoom(request, services, create));
    })
    .get('/rooms/:code/results.csv', async (request, response) => {
      const playerId = await playerOf(request, services);
      const code = parseRoomCode(request.params.code);
      if (code === null) throw new Refusal('unknown_room');
      const room = await quotas.tryCode(callers.addressOf(request), code, () => roomStore.read(code));
      if (playerId !== room.state.hostId && playerId !== room.makerId) throw new Refusal('not_host');
      const csv = roomResultsCsv(readRoomResults(db, room.id), siteOf(request, services));
      await sendDownload(response, `hanoi-race-${code}.csv`, csv);
    });
}
