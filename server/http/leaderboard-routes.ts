import { Router } from 'express';
import { makePosition } from '../../shared/notation/position.js';
import { DAILY_DISKS } from '../../shared/protocol/limits.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Daily, Leaderboard } from '../../shared/records/answers.js';
import { RANKED_DISK_COUNTS, type Category } from '../../shared/records/category.js';
import { DAY_MS, parseDay } from '../../shared/records/day.js';
import { scramble } from '../rooms/scramble.js';
import type { Services } from '../services.js';
import { readToday } from '../store/dailies.js';
import { findAttempt } from '../store/history.js';
import { readLeaderboard } from '../store/leaderboards.js';
import { grantRoom, namedPlayerOf, playerOf, viewerOf } from './caller.js';

/** A leaderboard goes by its disk count, or by its day. */
function parseLeaderboard(name: string): Category {
  const disks = RANKED_DISK_COUNTS.find((count) => String(count) === name);
  if (disks !== undefined) return { puzzle: 'tower', disks, day: null };
  if (parseDay(name) === null) throw new Refusal('not_found');
  return { puzzle: 'scramble', disks: DAILY_DISKS, day: name };
}

/** The leaderboards, and the daily scramble that has one for each day. */
export function leaderboardRoutes(services: Services): Router {
  const { database, dailies, rooms } = services;
  const { db } = database;

  return Router()
    .get('/leaderboards/:name', async (request, response) => {
      const category = parseLeaderboard(request.params.name);
      const viewerId = viewerOf(request);
      const entries = await readLeaderboard(db, category, viewerId);
      if (await dailies.isSecret(category.day, viewerId)) for (const entry of entries) entry.solveId = null;
      response.json({ ...category, entries } satisfies Leaderboard);
    })
    .get('/daily', async (request, response) => {
      const playerId = await playerOf(request, services);
      const { day, nowMs } = await readToday(database);
      const own = await dailies.tryOf(day, playerId);
      response.json({
        day,
        nextInMs: DAY_MS - (nowMs % DAY_MS),
        tried: own !== null,
        code: own?.room?.state.code ?? null,
        attempt: own && (await findAttempt(db, playerId, 'room_id', own.roomId)),
      } satisfies Daily);
    })
    .post('/daily', async (request, response) => {
      const maker = namedPlayerOf(request);
      const { day } = await readToday(database);
      const own = await dailies.tryOf(day, maker.id);
      if (own?.room === null) throw new Refusal('try_used');
      const create = async (): Promise<string> => {
        const start = await dailies.scrambleOf(day, makePosition(scramble(DAILY_DISKS, rooms.world.random)));
        const settings = { disks: DAILY_DISKS, puzzle: 'scramble' } as const;
        const fresh = rooms.draft({ mode: 'daily', challenge: { start, day }, settings, maker });
        return dailies.takeTry(day, maker.id, fresh);
      };
      response.json(own ? { code: own.room.state.code } : await grantRoom(request, services, create));
    });
}
